// The frame of the page, and the address after its # sign.
import { attempt } from "./attempt.js";
import { puzzleOf, view, word } from "./data.js";
import { dotted, element, link, main } from "./dom.js";
import { addressOf, pickCards } from "./game.js";
import { homeMade, modes } from "./modes.js";

const tabs = view.about.booklet
  ? modes.map((mode, index) => element("a", { href: `#mode=${index + 1}` }, mode.name))
  : [];

/** @type {(current: number) => void} */
const markTab = (current) =>
  tabs.forEach((tab, index) => tab.setAttribute("aria-current", String(index === current)));

/**
 * Opens what an address names, and tells whether it named anything.
 * @type {(address: URLSearchParams) => boolean}
 */
function follow(address) {
  const card = view.cards.find(({ id }) => id === address.get("card"));
  const bits = address.get("puzzle") ?? "";
  const mode = Number(address.get("mode") ?? (address.size === 0 ? 1 : NaN)) - 1;
  if (card) {
    const home = modes.findIndex(({ cards }) => cards.includes(card));
    const following = view.about.booklet && modes[home].cards[modes[home].cards.indexOf(card) + 1];
    markTab(home);
    attempt(puzzleOf(card), {
      back: link(word("web-back"), `#mode=${view.about.booklet ? home + 1 : 1}`),
      next: following ? link(word("web-next"), addressOf(following), "main") : undefined,
    });
  } else if (view.keychain && /^[01]{16}$/.test(bits) && bits.includes("1")) {
    markTab(modes.length - 1);
    const start = [...bits].map((bit) => bit === "1");
    attempt(homeMade(word("web-shared"), start, address.has("lit")), {
      back: link(word("web-back"), `#mode=${tabs.length || 1}`),
    });
  } else if (tabs[mode]) {
    markTab(mode);
    modes[mode].open();
  } else if (mode === 0) {
    pickCards();
  } else {
    return false;
  }
  return true;
}

function route() {
  if (follow(new URLSearchParams(location.hash.slice(1)))) return;
  follow(new URLSearchParams());
  main.prepend(element("p", { role: "alert", class: "status" }, word("web-damaged")));
}

const { title, tagline, subtitle, credit, edition, notice } = view.about;
document.body.append(
  element(
    "header",
    {},
    element("h1", {}, title),
    element("p", {}, tagline ?? subtitle),
    tabs.length > 1 && element("nav", { "aria-label": word("web-nav") }, ...tabs),
  ),
  main,
  element("footer", {}, element("strong", {}, dotted(credit, edition)), " ", notice),
);
addEventListener("hashchange", route);
route();
