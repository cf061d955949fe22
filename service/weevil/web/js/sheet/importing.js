// Reading a character from a file: a tabletop's, or the JSON that this page saves.

import { GAMES } from "../games.js";
import { Problem, call } from "../lib/api.js";
import { fileButton } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { portable } from "./downloads.js";

/**
 * `adopt(sheet)` takes the character; what was guessed or left out is then shown.
 * `table`, if given, reads the file with its packs.
 */
export function importButton(game, adopt, table = null) {
  return fileButton(t("Import a file", "Загрузить из файла"), ".json", async (text) => {
    const { character, notes } = await read(game, parsed(text), table);
    await adopt(portable(character));
    if (!notes.length) return;
    openDialog(t(`Check ${character.name}`, `Проверьте: ${character.name}`), () =>
      h(
        "ul.effects",
        notes.map((note) => h("li", note)),
      ),
    );
  });
}

function parsed(text) {
  try {
    const file = JSON.parse(text);
    if (file?.constructor === Object) return file;
  } catch {
    // It is refused below, like any other file that holds no character.
  }
  throw new Problem(
    t(
      "That is not a character's file. Choose the JSON that Foundry, Roll20 or Weevil saved.",
      "Это не файл персонажа. Выберите JSON, сохранённый из Foundry, Roll20 или Weevil.",
    ),
  );
}

/** A sheet of our own is checked where it is adopted, since only a session knows its packs. */
function read(game, body, table) {
  if (GAMES.has(body.game)) return { character: body, notes: [] };
  const path = `${game.id}/import`;
  return table ? table.request("POST", `/${path}`, { body }) : call("POST", path, { body });
}
