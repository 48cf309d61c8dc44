const SECRET = new RegExp(
  [
    "pass ?(word|wort|code|phrase)|passwd|pwd|mot de passe|contraseña|pin(?! ?code)",
    "t?otp|2 ?fa|mfa|one time (code|pin)|digit code",
    "(verification|verify|authentication|authenticator|auth|security|sms|login|sign in|recovery|backup) ?code",
    "cv[vc]|csc|(credit ?|debit ?)?card ?(number|num|no|code)|cc ?(number|num)",
  ]
    .map((words) => `(?<!\\p{L})(${words})(?!\\p{L})`)
    .join("|"),
  "iu",
);

/** Whether a label, a field's name or a question asks for a password, a one-time code or a card's number or code. */
export function asksForSecret(text: string): boolean {
  return SECRET.test(text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").replace(/[\s_.-]+/g, " "));
}
