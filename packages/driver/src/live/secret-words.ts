/** By the names that `autocomplete` has for them. */
const WORDS = {
  "cc-number": "(credit ?|debit ?)?card ?(number|num|no)|cc ?(number|num)",
  "cc-csc": "cv[vc]|csc|card (security |verification )?code",
  "one-time-code":
    "t?otp|2 ?fa|mfa|one time (code|pin|password)|digit code|" +
    "(verification|verify|authentication|authenticator|auth|security|sms|login|sign in|recovery|backup) ?code",
  "current-password": "pass ?(word|wort|code|phrase)|passwd|pwd|mot de passe|contraseña|pin(?! ?code)",
};
const PATTERNS = Object.entries(WORDS).map(([kind, words]) => ({
  kind,
  pattern: new RegExp(`(?<!\\p{L})(${words})(?!\\p{L})`, "iu"),
}));

/** Which secret a label, a field's name or a question asks for, if it asks for one. */
export function secretAskedFor(text: string): string | undefined {
  const words = text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").replace(/[\s_.-]+/g, " ");
  return PATTERNS.find(({ pattern }) => pattern.test(words))?.kind;
}
