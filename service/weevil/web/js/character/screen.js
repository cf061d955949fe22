// Rolling a character, keeping it, and playing from its sheet.

import { GAMES, formsOf, rememberGame } from "../games.js";
import { call } from "../lib/api.js";
import { button, form } from "../lib/controls.js";
import { copy, randomHex } from "../lib/device.js";
import { askingFirst } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { fragment, pushAddress, rewriteAddress, wholeLink } from "../lib/route.js";
import { announce, tell } from "../lib/screen.js";
import { recall, remember } from "../lib/storage.js";
import { cardsView } from "../play/cards.js";
import { luckOffers } from "../play/luck.js";
import { addOpponents } from "../play/opponents.js";
import { rollCard, showNewestRoll, tray } from "../rolls/card.js";
import { diceRow } from "../rolls/die.js";
import { reversal } from "../session/undo.js";
import { creationFields, creationRequest } from "../sheet/creation.js";
import { takeaways } from "../sheet/downloads.js";
import { editSheet } from "../sheet/editor.js";
import { importButton } from "../sheet/importing.js";
import { sheetView } from "../sheet/sheet.js";
import { woundControls } from "../sheet/wounds.js";
import { forgetCharacter, keptCharacters, keptState } from "./kept.js";
import { HERO, Solo } from "./solo.js";

const queryOf = (url) => new URL(url, location.href).searchParams;

/** A character that was rolled is at its permanent link; one from a file has only this browser's id. */
const addressOf = ({ id, game, url }) =>
  id === url ? fragment(game, queryOf(url)) : fragment(`${game}/${id}`);

export class CharacterScreen {
  section = "character";
  #game;
  #query;
  #keptId;
  #solo = null;
  #chosenId = HERO;
  #choices = {};
  #trayIsOpen = false;
  #requests = 0;

  /** With no query and no id, it goes back to the game's last character. */
  constructor(game, query = new URLSearchParams(), keptId = null) {
    const last = query.size || keptId ? null : recall(`last.${game.id}`);
    const isLink = last?.includes("?");
    this.#game = game;
    this.#query = isLink ? queryOf(last) : query;
    this.#keptId = keptId ?? last;
    rememberGame(game);
  }

  game = () => this.#game;
  title = () => (this.#solo && this.#solo.viewOf(this.#solo.hero)?.name) ?? this.#game.name();

  async load() {
    if (this.#solo) return;
    if (keptState(this.#keptId)) return this.#open(this.#keptId, null, rewriteAddress);
    // A link is written in ids, so here the refusal that names them is the useful one.
    const linked = this.#asRolled(this.#query).catch((problem) => {
      throw Object.assign(problem, { message: problem.answer?.detail ?? problem.message });
    });
    await this.#take(linked, rewriteAddress);
  }

  close() {
    this.#requests++;
  }

  #asRolled = (query) => call("GET", `${this.#game.id}/character`, { query });

  async #rollAnother() {
    const body = creationRequest(formsOf(this.#game.id), this.#choices, true);
    const left = this.#solo?.isKept && this.#solo.hero.name;
    const rolling = call("POST", `${this.#game.id}/roll-character`, { body });
    await this.#take(
      rolling.then(({ result }) => result.character),
      pushAddress,
    );
    if (left)
      tell(t(`${left} is kept among your characters.`, `${left} остаётся среди ваших персонажей.`));
    else announce((await rolling).summary);
  }

  /** A sheet that arrives after the reader has asked for another, or has left, is dropped. */
  async #take(arriving, setAddress) {
    const thisRequest = ++this.#requests;
    const sheet = await arriving;
    if (thisRequest === this.#requests) this.#open(sheet.url ?? randomHex(), sheet, setAddress);
  }

  #open(id, sheet, setAddress) {
    this.#solo = new Solo(id, sheet ?? keptState(id).sheets[HERO], ({ summary }) => {
      announce(summary);
      this.#trayIsOpen = true;
      showNewestRoll();
    });
    this.#chosenId = HERO;
    this.#trayIsOpen = false;
    remember(`last.${this.#game.id}`, id);
    setAddress(addressOf({ ...this.#solo.hero, id }));
  }

  async #adopt(body) {
    const sheet = await call("POST", `${body.game}/export`, { body });
    this.#requests++;
    this.#game = GAMES.get(sheet.game);
    this.#open(randomHex(), sheet, pushAddress);
    await this.#solo.keep();
  }

  view() {
    const fields = creationFields(formsOf(this.#game.id), this.#choices, true);
    return [
      h("h1.unseen", t("Roll a character", "Создание персонажа")),
      h(
        "div.toolbar.screen-only",
        h(
          "nav.games",
          { "aria-label": t("Game", "Игра") },
          [...GAMES.values()].map((game) => this.#gameLink(game)),
        ),
        form(
          "creation",
          t("Roll a character", "Создать персонажа"),
          () => this.#rollAnother(),
          fields,
        ),
      ),
      this.#kept(),
      this.#solo && h("div.columns", this.#sheet(this.#solo), this.#rolls(this.#solo)),
    ];
  }

  dock() {
    const latest = this.#trayIsOpen && this.#solo.state.steps.at(-1);
    return (
      latest &&
      tray(
        this.#cards(this.#solo).find((card) => card.dataset.key === String(latest.at)),
        () => (this.#trayIsOpen = false),
      )
    );
  }

  #gameLink(game) {
    const isCurrent = game === this.#game;
    return h(
      "a",
      {
        href: isCurrent ? location.hash : fragment(game.id),
        "data-game": game.id,
        "aria-current": isCurrent,
      },
      h("span.mark.emblem"),
      h("span", h("b", game.name()), h("small", game.motto?.())),
    );
  }

  #kept() {
    const links = keptCharacters()
      .filter(({ game }) => GAMES.has(game))
      .toSorted((one, other) => one.name.localeCompare(other.name))
      .map((each) =>
        h(
          "a.plain.small",
          { key: each.id, href: addressOf(each), "aria-current": each.id === this.#solo?.id },
          each.name,
        ),
      );
    const label = t("Your characters", "Ваши персонажи");
    return h(
      "nav.row.kept.screen-only",
      { "aria-label": label },
      links.length > 0 && h("span.label", label),
      links,
      importButton(this.#game, (sheet) => this.#adopt(sheet)),
    );
  }

  #sheet(solo) {
    const { hero, characters } = solo;
    const chosen = characters.get(this.#chosenId) ?? hero;
    const link = hero.url && wholeLink(fragment(hero.game, queryOf(hero.url)));
    const about = (sheet) => ({ isChosen: sheet.id === chosen.id, mayWound: false });
    return h(
      "div.main-column",
      characters.size > 1 && cardsView(solo, ({ id }) => (this.#chosenId = id), about),
      sheetView(solo, chosen, {
        controls: this.#controls(solo, chosen),
        wounds: woundControls(solo, chosen),
      }),
      chosen.id === HERO && link && h("p.print-only.address", link),
      takeaways(
        solo,
        chosen,
        link && button(t("Copy link", "Скопировать ссылку"), () => copy(link)),
      ),
      solo.isKept &&
        h(
          "p.muted.screen-only",
          t(
            "This browser keeps the character as played, and so do the downloads. The link gives others the character as rolled.",
            "Браузер и файлы хранят персонажа со всеми изменениями. По ссылке другие увидят его таким, каким он был создан.",
          ),
        ),
    );
  }

  #controls(solo, sheet) {
    const small = (label, action) => button(label, action, { look: "plain.small" });
    const asking = (label, question, action) => small(label, askingFirst(question, label, action));
    const { name, url } = sheet;
    const forget = () => {
      forgetCharacter(solo.id);
      remember(`last.${sheet.game}`, null);
      this.#solo = null;
      this.#keptId = null;
      this.#query = new URLSearchParams();
      return this.load();
    };
    return [
      small(t("Edit", "Править"), () => editSheet(solo, sheet)),
      small(t("Add opponents", "Добавить противников"), () => addOpponents(solo, this.#game, null)),
      sheet.id !== HERO &&
        asking(
          t("Take off the table", "Убрать со стола"),
          t(`Take ${name} off the table?`, `${name}: убрать со стола?`),
          () => solo.remove(sheet),
        ),
      !solo.isKept && small(t("Keep", "Сохранить"), solo.keep),
      sheet.id === HERO &&
        solo.isKept &&
        url &&
        asking(
          t("Reset the sheet", "Вернуть исходный лист"),
          t(
            `Put ${name} back as rolled, without all that has happened since?`,
            `${name}: вернуть лист к моменту создания, без всего, что было потом?`,
          ),
          async () => solo.startOver(await this.#asRolled(queryOf(url))),
        ),
      sheet.id === HERO &&
        solo.isKept &&
        asking(
          t("Forget", "Забыть"),
          t(
            `Forget ${name}, and all their play, for good?`,
            `${name}: забыть навсегда, со всей историей?`,
          ),
          forget,
        ),
    ];
  }

  #rolls(solo) {
    const cards = this.#cards(solo);
    const invitation = t(
      "Every roll shows its dice, its modifiers and the chance that it had.",
      "У каждого броска видны кости, модификаторы и шанс на успех.",
    );
    const idleDice = [6, 20, 4].map((sides) => ({ sides, face: sides, kept: true }));
    return h(
      "section.side-column.screen-only",
      { "aria-labelledby": "rolls", tabindex: 0 },
      h("h2.label", { id: "rolls" }, t("Rolls", "Броски")),
      cards,
      !cards.length &&
        h("div.empty", h("div", { "aria-hidden": true }, diceRow(idleDice)), h("p", invitation)),
    );
  }

  /** Newest first, with the one that Redo would bring back above them. */
  #cards(solo) {
    const { steps, undone } = solo.state;
    const [latest, redone] = [steps.at(-1), undone.at(-1)];
    return [...steps, redone]
      .filter(Boolean)
      .reverse()
      .map((step) => {
        const roll = solo.rollOf(step);
        const isReplaced =
          step.seed && steps.some(({ input }) => input?.amends?.seed === step.seed);
        const mark =
          step === redone ? t("undone", "отменено") : isReplaced && t("replaced", "заменён");
        const controls = [
          step === latest && luckOffers(solo, [solo.hero], ({ seed }) => seed === step.seed),
          step === latest && reversal(roll, true, solo.undo),
          step === redone && reversal(roll, false, solo.redo),
        ];
        const heading = mark && h("p.byline", h("span.tag", mark));
        return rollCard(roll, { key: step.at, heading, controls, isVoid: Boolean(mark) });
      });
  }
}
