// Keeps a game's guide on the hand that is being played.
import { pathOf, readPath } from "../lib/addresses.js";
import { all, parse } from "../lib/dom.js";
import { morph } from "../lib/morph.js";
import { request } from "../lib/request.js";
import { Live } from "../sync/live.js";

const POLL_MS = 5000;

export function followGuide() {
  const { key, game } = readPath(location.pathname);
  const path = pathOf(key, game);
  let revision = "";
  const catchUp = async () => {
    const { status, data } = await request(`${path}?since=${revision}`);
    if (!data) return status === 204;
    const html = await fetch(location.href).then(
      (response) => response.text(),
      () => "",
    );
    const page = parse(html.replace(/<style.*?<\/style>/gs, ""));
    if (!page.querySelector("#this-hand") || !document.querySelector("#this-hand")) return false;
    revision = String(data.revision);
    for (const part of all("#this-hand, .chapter[id]", page)) {
      const shown = document.getElementById(part.id);
      if (shown) morph(shown, part);
    }
    return true;
  };
  new Live({
    stream: () => `${path}events/`,
    isNews: (stamp) => stamp !== revision,
    fetch: catchUp,
    pollMs: POLL_MS,
  }).start();
}
