// Joins the forms to the studio's server. `forms/form.js` says what a host is.

import { get, post, serverUrl } from "./api.js";
import { saveChoice, scopeOf } from "./choosing.js";
import { reprintPupil } from "./downloads/reprint.js";
import { queueUpload } from "./edits.js";
import { documentAt } from "./model.js";
import { turnToPupil } from "./printed.js";
import { noteEarlierClass, otherClasses } from "./shared_class.js";

const isFileName = (value) => /\.\w{2,5}$/.test(value);

/** Return the host for an item's form. `editOptions()` gives the options of `editFile` for each choice. */
export async function formHost(item, editOptions = () => ({})) {
  async function choose(choice, label) {
    const pupilsBefore = scopeOf(item).keys.pupils;
    const resolution = await saveChoice(item, choice, label, editOptions());
    if (resolution) noteEarlierClass(item, pupilsBefore);
    return resolution;
  }

  function pictureUrl(keyName, value) {
    if (isFileName(value)) return serverUrl("api/picture", { beside: item.path, name: value });
    return serverUrl(`api/choices/${keyName}`, { value });
  }

  return {
    declarations: await get("api/keys"),
    read: (scope) => post("api/keys/read", scope),
    choose,
    readList: (request) => post("api/read-list", request),
    pictureUrl,
    searchPictures: (words, sort) => get("api/pictures", { q: words, for: sort }),
    upload: (file) => queueUpload(item.path, file),
    reprint: (index, name) => reprintPupil(documentAt(item.place), index, name),
    showPupil: turnToPupil,
    otherClasses: () => otherClasses(item.path),
  };
}
