// A card game by the printed rules: some cards are played in turn, each once, and their points added up.
import { FORFEITS } from "./attempt.js";
import { view } from "./data.js";
import { ask } from "./dialog.js";
import { button, link, show } from "./dom.js";
import { icon } from "./icons.js";
import { playOf } from "./opening.js";
import { lasting } from "./storage.js";
import { summary } from "./summary.js";
import { word } from "./words.js";

/**
 * @import {Card} from "./data.js"
 * @import {Stake} from "./play.js"
 * @import {Outcome} from "./verdict.js"
 *
 * @typedef {object} Game
 * @property {Card[]} cards
 * @property {number} at The position of the card on the table. After the last comes the summary.
 * @property {Outcome[]} outcomes
 * @property {unknown} attempt
 * @property {string[]} helped The ids of its cards that have had help outside it, while it was under way.
 */

export const GAME_ADDRESS = "#game";
export const FIRST_ADDRESS = "#mode=1";

/**
 * Cards are stored with their codes, so that a game is dropped if a later printing has changed one.
 * @type {(game: Game) => void}
 */
const keepGame = (game) =>
  lasting.write("game", { ...game, cards: game.cards.map(({ id, code }) => ({ id, code })) });

/** @type {(outcome: any) => boolean} */
const isOutcome = (outcome) =>
  ["par", "extra", "out", ...FORFEITS].includes(outcome?.how) && Array.isArray(outcome.log);

/** @type {() => ?Game} */
export function storedGame() {
  const { cards: named, at, outcomes, attempt, helped } = lasting.read("game") ?? {};
  if (!Array.isArray(named) || !Array.isArray(outcomes) || !outcomes.every(isOutcome)) return null;
  const cards = named.flatMap((one) =>
    view.cards.filter(({ id, code }) => id === one?.id && code === one.code),
  );
  const isWhole = cards.length === named.length && cards.length > 0;
  const isInStep = (at === outcomes.length || at === outcomes.length - 1) && at >= 0 && at <= cards.length;
  if (!isWhole || !isInStep) return null;
  return { cards, at, outcomes, attempt, helped: Array.isArray(helped) ? helped : [] };
}

/** @type {(card: Card) => Stake} */
export function stakeOf(card) {
  /** The game under way, if the card can still score in it. */
  function awaiting() {
    const game = storedGame();
    const isToCome = game?.cards.slice(game.outcomes.length).includes(card);
    return game && isToCome && !game.helped.includes(card.id) ? game : null;
  }
  return {
    isOpen: () => awaiting() !== null,
    forfeit() {
      const game = awaiting();
      if (game) keepGame({ ...game, helped: [...game.helped, card.id] });
    },
  };
}

/** @type {(cards: Card[]) => void} */
export function startGame(cards) {
  keepGame({ cards, at: 0, outcomes: [], attempt: null, helped: [] });
  location.hash = GAME_ADDRESS;
}

/** @type {(then: () => void) => void} */
export function askToQuit(then) {
  function quit() {
    lasting.write("game", null);
    then();
  }
  ask(word("web-ask-quit"), word("web-cost-game"), [word("web-quit"), quit]);
}

/** @type {(game: Game) => string} */
export const placeInGame = ({ at, cards }) => word("web-card-of", { number: at + 1, count: cards.length });

/** @type {(game: Game) => void} */
export function playGame(game) {
  if (game.at === game.cards.length) {
    show(summary(game.cards, game.outcomes, link(word("web-again"), FIRST_ADDRESS, "main")));
    return;
  }
  function goOn() {
    const next = { ...game, at: game.at + 1, attempt: null };
    keepGame(next);
    playGame(next);
  }
  const leave = () => location.replace(FIRST_ADDRESS);
  const play = playOf(game.cards[game.at], {
    stored: game.attempt,
    keep: (attempt) => keepGame({ ...game, attempt }),
    back: button(word("web-quit"), () => askToQuit(leave), "quit"),
    next: button(word("web-next"), goOn, "main", icon("next")),
    place: placeInGame(game),
    scoring: {
      outcome: () => game.outcomes[game.at] ?? null,
      settle: (outcome) => game.outcomes.push(outcome),
    },
  });
  if (game.helped.includes(game.cards[game.at].id)) play.attempt.forfeit ??= "hint";
  play.open();
}
