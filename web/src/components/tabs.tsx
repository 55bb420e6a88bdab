import type { JSX } from "preact";

type Tab = [href: string, text: string];

/** `current` is the address of the tab that is open. */
export const Tabs = (props: { label: string; tabs: Tab[]; current: string }): JSX.Element => (
  <nav class="tabs wide" aria-label={props.label}>
    {props.tabs.map(([href, text]) => (
      <a href={href} aria-current={href === props.current ? "page" : undefined}>
        {text}
      </a>
    ))}
  </nav>
);
