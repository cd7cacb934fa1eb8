// Keeps a game's guide on the hand that is being played.
import { parsePath, pathOf } from "../lib/addresses.js";
import { all, parse } from "../lib/dom.js";
import { morph } from "../lib/morph.js";
import { request } from "../lib/request.js";
import { LiveUpdates } from "../sync/live.js";

const POLL_MS = 5000;

/** Fetch the guide again whenever its game changes, and update it in place. */
export function followGuide() {
  const { key, game } = parsePath(location.pathname);
  const path = pathOf(key, game);
  let revision = "";
  const refresh = async () => {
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
  new LiveUpdates({
    stream: () => `${path}events/`,
    isNews: (stamp) => stamp !== revision,
    fetch: refresh,
    pollMs: POLL_MS,
  }).start();
}
