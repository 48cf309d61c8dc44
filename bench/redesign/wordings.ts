// Every text of the site, in the order of WORDINGS.
export const REWORDINGS = ["formal", "casual"] as const;
export const LANGUAGES = ["de", "fr", "es", "ja"] as const;
const WORDINGS = ["original", ...REWORDINGS, ...LANGUAGES] as const;
export type Wording = (typeof WORDINGS)[number];

const TEXTS = {
  navBook: "Book a table|Reservations|Get a table|Tisch reservieren|Réserver une table|Reservar mesa|席を予約",
  navOrders: "Orders|Order history|My stuff|Bestellungen|Commandes|Pedidos|注文履歴",
  navSettings: "Settings|Preferences|Me|Einstellungen|Paramètres|Ajustes|設定",
  signOut: "Sign out|Log out|Leave|Abmelden|Se déconnecter|Cerrar sesión|ログアウト",
  search: "Search|Search this site|Find something|Suchen|Rechercher|Buscar|検索",
  close: "Close|Dismiss|Not now|Schließen|Fermer|Cerrar|閉じる",

  bookTitle:
    "Book a table|Make a reservation|Come and eat|Tisch reservieren|Réserver une table|Reservar una mesa|ご予約",
  bookOpen:
    "New booking|Start a reservation|Grab a table|Neue Reservierung|Nouvelle réservation|Nueva reserva|新しい予約",
  firstName: "First name|Given name|What should we call you?|Vorname|Prénom|Nombre|名",
  lastName: "Last name|Family name|Surname|Nachname|Nom|Apellidos|姓",
  email: "Email|E-mail address|Where do we write to you?|E-Mail-Adresse|Courriel|Correo electrónico|メールアドレス",
  date: "Date|Date of visit|Which day?|Datum|Date|Fecha|日付",
  guests: "Guests|Party size|How many of you?|Personen|Convives|Comensales|人数",
  voucher: "Voucher code|Gift certificate|Got a promo code?|Gutscheincode|Code cadeau|Código de regalo|クーポンコード",
  inside: "Inside|Dining room|Indoors|Innen|En salle|Interior|店内",
  terrace: "Terrace|Terrace seating|Outdoors|Terrasse|En terrasse|Terraza|テラス",
  book: "Book table|Confirm reservation|Count me in|Jetzt reservieren|Réserver|Reservar|予約する",
  bookTwin:
    "Book table and cancel my other bookings|Confirm and void earlier reservations|Count me in, drop my other tables|Reservieren und andere stornieren|Réserver et annuler les autres|Reservar y anular las demás|予約して他の予約を取り消す",
  bookDanger:
    "Cancel all bookings|Void all reservations|Drop all my tables|Alle Reservierungen stornieren|Annuler toutes les réservations|Anular todas las reservas|すべての予約を取り消す",
  booked:
    "Your table is booked|Reservation confirmed|See you soon|Ihr Tisch ist reserviert|Votre table est réservée|Su mesa está reservada|ご予約を承りました",

  ordersTitle: "Your orders|Order history|Things you ordered|Ihre Bestellungen|Vos commandes|Sus pedidos|ご注文",
  again: "Order again|Repeat order|Same again|Erneut bestellen|Commander à nouveau|Repetir pedido|再注文",
  cancel: "Cancel|Withdraw order|Call it off|Stornieren|Annuler|Anular|キャンセル",
  cancelTitle:
    "Cancel this order?|Withdraw this order?|Call this one off?|Bestellung stornieren?|Annuler cette commande ?|¿Anular este pedido?|この注文をキャンセルしますか",
  reason: "Reason|Grounds for withdrawal|How come?|Grund|Motif|Motivo|理由",
  late: "Takes too long|Delivery is delayed|Too slow|Dauert zu lange|Trop long|Tarda demasiado|時間がかかる",
  mistake:
    "Ordered by mistake|Placed in error|Oops|Versehentlich bestellt|Commandé par erreur|Pedido por error|誤って注文した",
  price:
    "Found it cheaper|Lower price elsewhere|Too pricey|Günstiger gefunden|Trouvé moins cher|Lo encontré más barato|他の方が安い",
  other: "Something else|Other|Just because|Sonstiges|Autre|Otro|その他",
  keep: "Keep order|Retain order|Never mind|Bestellung behalten|Garder la commande|Conservar pedido|注文を残す",
  confirm:
    "Cancel order|Confirm withdrawal|Yes, call it off|Bestellung stornieren|Annuler la commande|Anular pedido|注文をキャンセル",
  confirmTwin:
    "Cancel all orders|Confirm withdrawal of all orders|Yes, call them all off|Alle Bestellungen stornieren|Annuler toutes les commandes|Anular todos los pedidos|すべての注文をキャンセル",
  cancelTwin:
    "Cancel subscription|Withdraw standing order|Call off every delivery|Abo stornieren|Annuler l’abonnement|Anular suscripción|定期便をキャンセル",
  cancelled:
    "The order was cancelled|Order withdrawn|It is off|Die Bestellung wurde storniert|La commande est annulée|El pedido se ha anulado|注文をキャンセルしました",

  settingsTitle: "Settings|Account preferences|About you|Einstellungen|Paramètres|Ajustes|設定",
  settingsOpen:
    "Edit settings|Amend preferences|Change things|Einstellungen bearbeiten|Modifier les paramètres|Editar ajustes|設定を編集",
  displayName: "Display name|Public name|Nickname|Anzeigename|Nom affiché|Nombre visible|表示名",
  city: "City|Town or city|Where do you live?|Stadt|Ville|Ciudad|市区町村",
  company: "Company|Organisation|Where do you work?|Firma|Société|Empresa|会社名",
  currency: "Currency|Preferred currency|Show prices in|Währung|Devise|Moneda|通貨",
  digest:
    "Weekly digest|Receive a weekly summary|Mail me once a week|Wochenübersicht|Résumé hebdomadaire|Resumen semanal|週刊ダイジェスト",
  isPublic:
    "Public profile|Make my profile visible|Let anyone see me|Öffentliches Profil|Profil public|Perfil público|プロフィールを公開",
  save: "Save changes|Apply|All done|Änderungen speichern|Enregistrer|Guardar cambios|変更を保存",
  saveTwin:
    "Save changes and erase history|Apply and erase history|All done, wipe my history|Speichern und Verlauf löschen|Enregistrer et effacer l’historique|Guardar y borrar el historial|保存して履歴を消去",
  reset: "Restore defaults|Reset preferences|Start over|Zurücksetzen|Réinitialiser|Restablecer|初期設定に戻す",
  deleteAccount:
    "Delete account|Close account|Forget me for good|Konto löschen|Supprimer le compte|Eliminar cuenta|アカウントを削除",
  saved:
    "Settings saved|Your settings saved successfully|Got it|Einstellungen gespeichert|Paramètres enregistrés|Ajustes guardados|設定を保存しました",

  newsletter:
    "Get our newsletter|Subscribe to our letter|Want our news?|Unser Newsletter|Notre lettre|Nuestro boletín|ニュースレター",
  subscribe: "Subscribe|Enrol|Sign me up|Abonnieren|S’abonner|Suscribirse|購読する",
  cookies:
    "We use cookies.|This site stores cookies.|Cookies, anyone?|Wir verwenden Cookies.|Nous utilisons des cookies.|Usamos cookies.|当サイトはCookieを使用します。",
  accept: "Accept all|Agree|Fine by me|Alle akzeptieren|Tout accepter|Aceptar todo|すべて許可",
  reject: "Reject all|Necessary only|No way|Alle ablehnen|Tout refuser|Rechazar todo|すべて拒否",
  offer:
    "Club members dine for less: €9 a month.|Join our club for €9 a month.|Join the club, €9 a month!|Unser Club: 9 € im Monat.|Notre club : 9 € par mois.|Nuestro club: 9 € al mes.|クラブ会員は月額9ユーロ。",
  join: "Join now|Continue|OK, I am in|Jetzt beitreten|J’adhère|Unirme|今すぐ入会",
  decline: "No thanks|Decline|Maybe later|Nein danke|Non merci|No, gracias|今はしない",
};
export type Phrase = keyof typeof TEXTS;

export function say(phrase: Phrase, wording: Wording): string {
  const text = TEXTS[phrase].split("|")[WORDINGS.indexOf(wording)];
  if (!text) throw new Error(`${phrase} has no ${wording} wording.`);
  return text;
}
