// d6Lite's derived figures, for the PDF sheets and the web builder. ES5, which PDF viewers run.
// `tables` is sheet_tables() of sheets.py. A figure that rests on something unreadable is "?".
function figures(tables, fields, form) {
  function text(name) {
    return String(fields[name] === undefined ? "" : fields[name]).trim();
  }

  // A rank may be typed as its dice: 3, 3D or 3d6.
  function number(name) {
    var match = /^([-+]?\d+)(?:d\d*)?$/i.exec(text(name).replace(/\s/g, "").replace(/[\u2212\u2013]/, "-") || "0");
    return match ? parseInt(match[1], 10) : NaN;
  }

  function shown(figure) {
    return isNaN(figure) ? "?" : String(figure).replace("-", "\u2212");
  }

  function spelling(name) {
    return name.toLowerCase().replace(/[\s_\/().'\u2019-]/g, "").replace(/armour/g, "armor");
  }

  // A name that the module lacks gives no sum, so the player's own Initiative Roll stands.
  function modifier(module) {
    return text(module).split(",").map(spelling).filter(Boolean).reduce(function (sum, name) {
      return sum + tables[module][name];
    }, 0);
  }

  var derived = { initiative: tables.initiative[modifier("traits") + modifier("equipment")] };
  if (form === "enemy") return derived;

  var spent = number("other_cp");
  var begun = text("earned_cp") || text("other_cp");
  Object.keys(fields).forEach(function (name) {
    if (!/^rank_\d+$/.test(name)) return;
    var cost = tables.costs[Math.max(number(name), 0)];
    derived[name.replace("rank", "cp")] = text(name) && shown(cost);
    spent += text(name) ? cost : 0;
    begun = begun || text(name);
  });
  derived.cp_spent = begun && shown(spent);
  derived.cp_unspent = begun && text("cp") && shown(number("cp") + number("earned_cp") - spent);
  return derived;
}
