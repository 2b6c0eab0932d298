// Opens the roll dialog for the builder's buttons.
import * as dialog from "../../assets/js/roll/dialog.js";

export function openRoll({ label, rank, bonus = 0, penalty = 0, role = "acting" }) {
  const inputs = { rank, bonus, penalty, role, ...(role === "racing" && { vs_rank: rank }) };
  return dialog.openRoll({ game: "d6lite", roll: "opposed", title: label, inputs });
}
