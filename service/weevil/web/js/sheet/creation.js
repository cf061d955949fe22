// What a reader may choose before rolling a character.

import { changesIn, fieldViews } from "../lib/fields.js";
import { t } from "../lib/language.js";

const fieldsOf = (forms, isTrusted) =>
  (forms?.creation ?? []).filter(({ needsTrust }) => isTrusted || !needsTrust);

export const creationFields = (forms, typed, isTrusted) =>
  fieldsOf(forms, isTrusted).map((each) =>
    fieldViews(
      [each],
      typed,
      ["classId", "name"].includes(each.field) ? t("Roll for it", "Наугад") : undefined,
    ),
  );

/** The body of `roll-character`. */
export const creationRequest = (forms, typed, isTrusted) =>
  changesIn(fieldsOf(forms, isTrusted), typed);
