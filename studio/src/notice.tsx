import type { ComponentChildren, VNode } from "preact";
import { Icon, type IconName } from "./icon.tsx";
import logo from "./logo.svg";

export function Brand(): VNode {
  return (
    <span class="brand">
      <img src={logo} alt="" width="24" height="24" />
      Windowseat
    </span>
  );
}

/** A screen with one thing to say: empty, ended or broken. */
export function Notice(props: { icon: IconName; title: string; children?: ComponentChildren }): VNode {
  return (
    <section class="notice">
      <span class="notice-icon">
        <Icon name={props.icon} />
      </span>
      <h1>{props.title}</h1>
      {props.children}
    </section>
  );
}

export function Problem({ children }: { children: ComponentChildren }): VNode {
  return (
    <p class="problem" role="alert">
      <Icon name="alert" />
      <span>{children}</span>
    </p>
  );
}

export function Busy({ label }: { label: string }): VNode {
  return (
    <p class="busy" role="status">
      <span class="spinner" />
      {label}
    </p>
  );
}
