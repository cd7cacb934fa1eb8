// The parts that several screens share. Their styles are those of the server's pages.

import type { ComponentChildren } from "preact";
import type { Chip as ChipData } from "../core/types.ts";
import { connection, csrfToken, newRequestKey } from "../lib/request.js";
import { Banner } from "./banner.tsx";
import { Card } from "./card.tsx";
import { NEEDS_THE_SERVER } from "./router.ts";
import { app, say } from "./state.ts";

/** Return the names that are not false, as a `class` attribute. */
export function classes(...names: unknown[]) {
  return names.filter(Boolean).join(" ");
}

export function setTitle(title: string) {
  if (document.title !== `${title} · Kings`) document.title = `${title} · Kings`;
}

/** A line icon from the sprite in templates/base.html. */
export function Icon({ name }: { name: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <use href={`#icon-${name}`} />
    </svg>
  );
}

export function Crown({ class: name }: { class?: string }) {
  return (
    <svg class={name} viewBox="-20 -18 40 33" aria-hidden="true">
      <use href="#emblem-K" />
    </svg>
  );
}

/** A player's chip, sized by font-size. Put the name beside it. */
export function Chip({ of: { colour, mark }, crowned }: { of: ChipData; crowned?: boolean }) {
  return (
    <span class={`player-chip seat-${colour}`} data-mark={mark} aria-hidden="true">
      {crowned && <Crown />}
    </span>
  );
}

export function Toast() {
  const { toast } = app;
  return (
    toast && (
      <p class={`notice toast ${toast.tone}`} role="alert">
        {toast.text}
      </p>
    )
  );
}

export function Messages() {
  return app.messages.map(({ text, tone }) => (
    <p class={`notice said ${tone}`} role="status">
      {text}
    </p>
  ));
}

interface PageProps {
  title: string;
  subtitle?: string;
  back: { href: string; label: string };
  small?: boolean;
  shortcut?: ComponentChildren;
  tabs?: ComponentChildren;
  children: ComponentChildren;
}

/** A green bar, a column of content, and perhaps tabs. */
export function Page({ title, subtitle, back, small, shortcut, tabs, children }: PageProps) {
  setTitle(title);
  return (
    <>
      <header class={classes("bar felt rim", small && "small")}>
        <div>
          <a class="back" href={back.href} aria-label={back.label} />
          <div>
            <h1 tabIndex={-1}>{title}</h1>
            <p>{subtitle}</p>
          </div>
          {shortcut}
        </div>
      </header>
      <main class="page">
        <Messages />
        <Banner status={app.gone} />
        {children}
      </main>
      {tabs}
    </>
  );
}

export function Empty({ text }: { text: string }) {
  return (
    <div class="empty">
      <Card rank="joker" large />
      <p role="status">{text}</p>
    </div>
  );
}

interface TabProps {
  name: string;
  icon: string;
  href: string;
  current?: boolean;
  [data: `data-${string}`]: unknown;
}

export function Tab({ name, icon, current, ...link }: TabProps) {
  return (
    <a {...link} aria-current={current ? "page" : undefined}>
      <Icon name={icon} />
      {name}
    </a>
  );
}

/** One line of a `<ul class="menu">`. */
export function MenuLink({ href, name, about }: { href: string; name: string; about?: string }) {
  return (
    <li>
      <a href={href} rel={href.endsWith("/display/") ? "noreferrer" : undefined}>
        <span>
          {name} {about && <small>{about}</small>}
        </span>
      </a>
    </li>
  );
}

/** A form that one of the server's views takes. While the server is away it says so, and stays. */
export function ServerForm(props: {
  action: string;
  id?: string;
  class?: string;
  children: ComponentChildren;
}) {
  const stayIfOffline = (event: Event) => {
    if (!connection.offline) return;
    event.preventDefault();
    say(NEEDS_THE_SERVER, "warning");
  };
  return (
    <form {...props} method="post" onSubmit={stayIfOffline}>
      <input type="hidden" name="csrfmiddlewaretoken" value={csrfToken()} />
      <input type="hidden" name="request" value={newRequestKey()} />
      {props.children}
    </form>
  );
}
