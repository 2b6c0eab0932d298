// Project Green's derived figures, for the PDF sheets and the web builder. ES5, which PDF viewers run.
// `tables` is sheet_tables() of sheet_tables.py. A figure is "" while it lacks an input, and "?" if one is unreadable.
// What rests on a name that the rules lack is left out, so that the player's own figure stands.
function figures(tables, fields, form) {
  var derived = {};

  // Reading and writing

  function text(name) {
    return String(fields[name] === undefined ? "" : fields[name]).trim();
  }

  function compact(name) {
    return text(name).replace(/\s/g, "").replace(/[\u2212\u2013\u2014]/g, "-");
  }

  // MuPDF's Number() reads no sign, so these use parseInt.
  function number(name) {
    return /^([-+]?\d+)?$/.test(compact(name)) ? parseInt(compact(name) || "0", 10) : NaN;
  }

  function trait(id) {
    var match = /^\+?(\d*)d(\d*)([-+]\d+)?$/i.exec(compact(tables.traits[id]));
    if (!match) return text(tables.traits[id]) ? { dice: NaN, pips: NaN, sides: NaN } : null;
    var pips = parseInt(match[3] || "0", 10);
    return { dice: Number(match[1] || 1), sides: Number(match[2] || tables.sides), pips: pips };
  }

  function named(ids, name) {
    return ids[name.toLowerCase().replace(/[\s_\/().'\u2019-]/g, "").replace(/armour/g, "armor")];
  }

  function shown(figure) {
    return figure === null ? "" : isNaN(figure) ? "?" : String(figure).replace("-", "\u2212");
  }

  function signed(figure) {
    return (figure > 0 ? "+" : "") + shown(figure);
  }

  function code(dice, pips) {
    return dice + "d" + tables.sides + (pips ? signed(pips) : "");
  }

  function less(amount) {
    return (amount.dice ? "\u2212" + code(amount.dice, 0) : "") + (amount.pips ? shown(-amount.pips) : "");
  }

  function eachRow(rows, act) {
    for (var row = 1; row <= rows.room; row++) act(row);
  }

  // Rolls

  function rank(skill) {
    return Math.max.apply(null, !skill ? [0] : tables.skills[skill].stand_ins.map(function (id) {
      return number(tables.skills[id].field + "_rank");
    }));
  }

  function roll(base, skillRank, dice, points) {
    var gain = tables.ranks[skillRank];
    if (!base || !gain || isNaN(base.dice)) return base ? "?" : "";
    var carried = gain.pips && Math.floor(Math.max(base.pips + gain.pips, 0) / tables.pips_per_die);
    var pool = base.dice + carried + gain.dice;
    var pips = base.pips + gain.pips - carried * tables.pips_per_die + points;
    return code(Math.max(pool + dice, Math.min(pool - gain.dice, tables.fewest_dice) + gain.dice), pips) + (gain.wild ? " W" : "");
  }

  function diceLeft() {
    var left = tables.total_pips;
    var codes = Object.keys(tables.traits).map(trait);
    codes.forEach(function (each) {
      left -= each ? each.dice * tables.pips_per_die + each.pips : tables.starting_dice * tables.pips_per_die;
    });
    if (!codes.some(Boolean)) return "";
    if (!left) return shown(left);
    var dice = Math.floor(Math.abs(left) / tables.pips_per_die);
    var pips = Math.abs(left) % tables.pips_per_die;
    return (dice ? code(dice, pips) : pips + (pips > 1 ? " pips" : " pip")) + (left < 0 ? " over" : "");
  }

  // Hit Points and PPP

  function highest(track) {
    return track.traits.map(trait).reduce(function (sum, each) {
      return each && sum !== null ? sum + each.dice * each.sides + each.pips : null;
    }, 0);
  }

  // Sizes the boxes, and gives the points left and the penalty. Marks that don't fit a box spill into the next.
  function boxes(track, points) {
    var shared = track.names.length - 1;
    var last = Math.min(track.last_box, points);
    var marked = 0, spilt = 0, penalty = 0;
    track.names.forEach(function (_, box) {
      var size = box === shared ? last : Math.ceil((points - last - box) / shared);
      var marks = number(track.marks + "_" + (box + 1));
      var worst = track.penalty + "_" + Math.min(box + 1, track.penalties.length);
      derived[track.size + "_" + (box + 1)] = shown(points === null ? null : size + 0);
      if (marks + spilt > 0) penalty = -Math.abs(number(worst));
      marked += marks;
      spilt = Math.max(marks + spilt - size, 0);
    });
    if (points === null) return { left: null, penalty: null };
    return { left: Math.max(points - marked, 0), penalty: isNaN(marked) ? NaN : penalty };
  }

  function totalPenalty(track, other) {
    return shown(track.penalty === null ? null : track.penalty - Math.abs(number(other)));
  }

  // Combat

  function best(codes) {
    function worth(each) { return each.dice * (tables.sides + 1) + each.pips * 2; }
    return codes.filter(Boolean).reduce(function (a, b) { return !a || worth(b) > worth(a) ? b : a; }, null);
  }

  // Fills in what the armor named in some fields does, and gives it. A piece that the rules lack makes it `unknown`.
  function armor(slots) {
    var names = slots.map(text).join().split(",").filter(function (name) { return name.trim(); });
    var worn = names.map(function (name) { return tables.armor[named(tables.armor_ids, name)]; }).filter(Boolean);
    var kit = { unknown: worn.length < names.length, bonus: 0, drawbacks: {} };
    kit.pool = best(worn.map(function (piece) { return piece.pool; }));
    worn.forEach(function (piece) {
      var cost = piece.drawback;
      kit.bonus += piece.bonus;
      if (!cost) return;
      var old = kit.drawbacks[cost.rolls] || { dice: 0, pips: 0 };
      kit.drawbacks[cost.rolls] = { name: cost.name, dice: old.dice + cost.dice, pips: old.pips + cost.points };
    });
    if (kit.unknown) return kit;
    derived.armor_reduction = less(best(worn.map(function (piece) { return piece.reduction; })) || {});
    derived.armor_bonus = kit.pool ? roll(kit.pool, 0, 0, kit.bonus) : signed(kit.bonus || null);
    derived.armor_drawbacks = Object.keys(kit.drawbacks).map(function (id) {
      return kit.drawbacks[id].name + " " + less(kit.drawbacks[id]);
    }).sort().join(", ");
    return kit;
  }

  function combat() {
    var kit = armor(Object.keys(tables.slots).map(function (slot) { return tables.slots[slot]; }));
    var parries = [];

    function hindered(id, skill) {
      var none = { dice: 0, pips: 0 };
      var onTrait = kit.drawbacks[id] || none, onSkill = kit.drawbacks[skill] || none;
      return roll(trait(id), rank(skill), -onTrait.dice - onSkill.dice, -onTrait.pips - onSkill.pips);
    }

    function defense(skillRank) {
      return roll(kit.pool || trait(tables.defense_trait), kit.pool ? 0 : skillRank, 0, kit.bonus);
    }

    eachRow(tables.rows.weapons, function (row) {
      var name = text("weapon_" + row);
      var weapon = tables.weapons[named(tables.weapon_ids, name)];
      var skill = named(tables.skill_ids, weapon ? weapon.row[1] : text("weapon_skill_" + row));
      tables.rows.weapons.columns.forEach(function (column, place) {
        if (place && (weapon || !name)) derived[column + "_" + row] = name && String(weapon.row[place]);
      });
      derived["weapon_attack_" + row] = name && hindered(tables.attack_trait, skill);
      if (name && (weapon || tables.skills[skill] || {}).parries) parries.push(rank(skill));
    });
    if (kit.unknown) return;
    derived.initiative_roll = hindered(tables.initiative.trait, tables.initiative.skill);
    derived.defense_unarmed = defense(0);
    derived.defense_armed = parries.length ? defense(Math.max.apply(null, parries)) : "";
  }

  // The forms

  function experience() {
    var spent = number("other_xp");
    var begun = text("xp_earned") || text("other_xp");
    eachRow(tables.rows.purchases, function (row) {
      spent += number("price_" + row);
      begun = begun || text("price_" + row);
    });
    derived.xp_spent = begun && shown(spent);
    derived.xp_unspent = text("xp_earned") && shown(number("xp_earned") - spent);
  }

  function sheet() {
    var base = highest(tables.wounds);
    var most = base === null ? null : base + number("hit_points_bought");
    var wounds = boxes(tables.wounds, most);
    derived.hit_points_base = shown(base);
    derived.hit_points = shown(most);
    derived.hit_points_left = shown(wounds.left);
    derived.total_penalty = totalPenalty(wounds, "ppp_penalty");
    derived.psychic_points = shown(highest(tables.psychic));
    derived.dice_left = diceLeft();
    Object.keys(tables.skills).forEach(function (id) {
      var skill = tables.skills[id];
      derived[skill.field + "_roll"] = text(skill.field + "_rank") && roll(trait(skill.trait), rank(id), 0, 0);
    });
    eachRow(tables.rows.characteristics, function (row) {
      var known = tables.characteristics[named(tables.characteristic_ids, text("characteristic_" + row))];
      if (known || !text("characteristic_" + row)) derived["effect_" + row] = known ? known[1] : "";
    });
    combat();
    experience();
  }

  function psychic() {
    var track = boxes(tables.psychic, highest(tables.psychic));
    derived.psychic_points = shown(highest(tables.psychic));
    derived.psychic_points_left = shown(track.left);
    derived.ppp_penalty = shown(track.penalty);
    derived.total_penalty = totalPenalty(track, "wound_penalty");
  }

  function enemy() {
    boxes(tables.wounds, text("hit_points") && !fields.minion ? number("hit_points") : null);
    armor(["worn"]);
  }

  ({ psychic: psychic, enemy: enemy }[form] || sheet)();
  return derived;
}
