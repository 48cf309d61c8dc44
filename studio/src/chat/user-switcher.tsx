import { LIMITS, type Overview } from "@windowseat/protocol";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "../icon.tsx";

interface UserSwitcherProps {
  overview: Overview;
  user: string;
  onUser: (user: string) => void;
}

export function UserSwitcher({ overview: { chats, defaultUser }, user, onUser }: UserSwitcherProps): VNode {
  const list = useId();
  const known = new Set(chats.flatMap(({ userId }) => userId ?? []));
  return (
    <label class="user-switcher" title='With scope: "user", each user has one browser and its logins, in every chat.'>
      <Icon name="person" />
      Chat as user
      <input
        list={list}
        value={user}
        placeholder={defaultUser}
        maxLength={LIMITS.idChars}
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => onUser(event.currentTarget.value)}
      />
      <datalist id={list}>
        {[...known].map((id) => (
          <option key={id} value={id} />
        ))}
      </datalist>
    </label>
  );
}
