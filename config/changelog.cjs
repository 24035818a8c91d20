// How changesets words a changelog: the changeset's own text, with no commit's hash.
"use strict";

module.exports = {
  getReleaseLine: ({ summary }) => `- ${summary.trim().replace(/\n(?=.)/g, "\n  ")}`,
  getDependencyReleaseLine: (_changesets, updated) =>
    updated.length > 0
      ? `- Needs ${updated.map(({ name, newVersion }) => `${name} ${newVersion}`).join(", ")}.`
      : "",
};
