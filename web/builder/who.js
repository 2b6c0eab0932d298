// The first step of creation, in any game.
import { textField } from "./controls.js";

// `more` is a view of the game's own fields.
export const whoStep = (more) => ({
  id: "who",
  title: "Who",
  heading: () => "Who are you?",
  keys: ["name"],
  view: (app) => [
    textField(app, "Name", "name"),
    textField(app, "Concept", "concept", { placeholder: "Who are they, in a line?" }),
    textField(app, "Description", "description", { rows: 2 }),
    more(app),
  ],
  done: ({ character }) => character.name,
});
