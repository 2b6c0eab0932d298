// What compiled formulas run on: the twin of functions.py and formulas.py. It is ES5, which PDF viewers run.
/* exported runtime */
function runtime(limits) {
  var BLANK = { blank: true };
  var ORDER = "\uffff"; // a map keeps its keys here, since engines order an object's keys as they please
  var left = Infinity; // outside a formula, nothing counts steps

  function refuse(why) {
    throw new Error(why);
  }
  function spend(count) {
    if ((left -= count) < 0) refuse("too many steps");
  }
  function has(map, key) {
    return Object.prototype.hasOwnProperty.call(map, key) && key !== ORDER;
  }
  function own(map, key) {
    return has(map, key) && map[key] !== undefined ? map[key] : null;
  }
  function keys(map) {
    return map[ORDER] || Object.keys(map);
  }
  function hide(holder, key, value) {
    Object.defineProperty(holder, key, { value: value });
    return value;
  }
  function mapOf(pairs) {
    var map = {};
    var order = hide(map, ORDER, []);
    pairs.forEach(function (pair) {
      var key = toKey(pair[0]);
      if (!has(map, key)) order.push(key);
      Object.defineProperty(map, key, { value: pair[1], enumerable: true, writable: true, configurable: true });
    });
    return map;
  }
  function pairsOf(map) {
    return keys(map).map(function (key) {
      return [key, map[key]];
    });
  }

  var isList = Array.isArray;
  function isText(value) {
    return typeof value === "string";
  }
  function isNumber(value) {
    return typeof value === "number" || typeof value === "boolean";
  }
  function isMap(value) {
    return value !== null && typeof value === "object" && !isList(value);
  }
  function isEntry(value) {
    return isMap(value) && isText(own(value, "id"));
  }
  function truth(value) {
    return isList(value) ? value.length > 0 : isMap(value) ? keys(value).length > 0 : Boolean(value);
  }

  // Numbers

  function num(value) {
    return isNumber(value) ? Number(value) : refuse("not a number");
  }
  function whole(value) {
    return num(value) % 1 ? refuse("not a whole number") : num(value);
  }
  function exact(number) {
    return Math.abs(number) > limits.largest ? refuse("too large") : number || 0;
  }
  function divide(a, b) {
    return exact(num(a) / (num(b) || refuse("division by zero")));
  }
  function floor(number) {
    return Math.floor(number) || 0;
  }
  // Some engines write a large number with an exponent.
  function digits(number) {
    var size = Math.abs(number);
    var low = size % 1e6;
    return (number < 0 ? "-" : "") + (size < 1e6 ? size : digits((size - low) / 1e6) + String(1e6 + low).slice(1));
  }
  function compact(typed) {
    return text(typed === null ? "" : typed).replace(/[\u2212\u2013\u2014]/g, "-").trim() || blank();
  }
  function typedNumber(typed) {
    return /^([-+\u2212\u2013\u2014]?)(\d{1,15})(?:\.(\d{1,6}))?$/.exec(typed.replace(/\s/g, ""));
  }
  function blank() {
    throw BLANK;
  }

  // Comparing

  function equal(a, b) {
    spend(1);
    if (a === b) return true;
    if (isList(a) && isList(b)) {
      return a.length === b.length && a.every(function (item, at) { return equal(item, b[at]); });
    }
    if (isMap(a) && isMap(b)) {
      return keys(a).length === keys(b).length && keys(a).every(function (key) {
        return has(b, key) && equal(a[key], b[key]);
      });
    }
    return isNumber(a) && isNumber(b) && num(a) === num(b);
  }
  function less(a, b) {
    return isText(a) ? text(a) < text(b) : num(a) < num(b);
  }
  function within(item, holder) {
    if (isText(holder)) return text(holder).indexOf(text(item)) >= 0 || item === "";
    if (isMap(holder)) return item !== null && has(holder, toKey(item));
    return position(items(holder), item) !== null;
  }

  // Lists and maps

  function list(value) {
    spend(isList(value) ? value.length : refuse("not a list"));
    return value;
  }
  function map(value) {
    spend(isMap(value) ? keys(value).length : refuse("not a map"));
    return value;
  }
  function items(value) {
    return isMap(value) ? keysOf(value) : value === null ? [] : list(value);
  }
  function keysOf(holder) {
    var all = keys(map(holder));
    var isTable = all.every(function (key) { return /^(0|-?[1-9]\d{0,8})$/.test(key); });
    return isTable ? all.map(function (key) { return parseInt(key, 10); }) : all;
  }
  function values(holder) {
    return keys(map(holder)).map(function (key) { return holder[key]; });
  }
  function toKey(value) {
    return isText(value) ? value : isEntry(value) ? value.id : digits(whole(value));
  }
  function index(holder, key) {
    if (isMap(holder)) return key === null ? null : own(holder, toKey(key));
    if (!isList(holder) || whole(key) < -holder.length || key >= holder.length) refuse("no such item");
    return holder[key < 0 ? holder.length + key : Number(key)];
  }
  function position(holder, item) {
    for (var at = 0, count = list(holder).length; at < count; at++) if (equal(holder[at], item)) return at;
    return null;
  }
  function present(value) {
    return items(value).filter(function (item) { return item !== null; });
  }
  function sorted(value) {
    var all = items(value);
    spend(5 * all.length);
    return all.map(isText(all[0]) ? text : num).sort(function (a, b) { return a < b ? -1 : a > b ? 1 : 0; });
  }
  function extreme(at) {
    return function (first) {
      var all = sorted(present(arguments.length > 1 ? rest(arguments, 0) : first));
      return all.length ? index(all, at) : blank();
    };
  }
  function rest(given, from) {
    return Array.prototype.slice.call(given, from);
  }
  function zip(a, b) {
    var first = items(a), second = items(b);
    spend(2 * first.length);
    return first.slice(0, second.length).map(function (item, at) { return [item, second[at]]; });
  }

  // Text

  function text(value) {
    spend(isText(value) ? floor(value.length / 10) : refuse("not text"));
    return value;
  }
  function toName(value) {
    return text(isNumber(value) ? toKey(value) : value);
  }
  function shown(value) {
    spend(3);
    if (value === null || typeof value === "boolean") return value === null ? "" : value ? "yes" : "no";
    if (isNumber(value)) {
      if (value % 1 === 0) return digits(value);
      var cents = floor(Math.abs(value) * 100 + 0.5);
      var fraction = ("." + String(100 + (cents % 100)).slice(1)).replace(/\.?0+$/, "");
      return (value < 0 && cents ? "-" : "") + digits((cents - (cents % 100)) / 100) + fraction;
    }
    if (isEntry(value)) return shown(own(value, "name"));
    if (isMap(value)) return join(pairsOf(value).map(function (pair) { return pair[0] + " " + shown(pair[1]); }));
    return isList(value) ? join(value) : text(value);
  }
  function byName(value, collections) {
    var holdsAll = function (each) { return isMap(each) && keys(value).every(function (key) { return isEntry(own(each, key)); }); };
    var entries = isMap(value) && !isEntry(value) && collections.filter(holdsAll)[0];
    return entries ? pairsOf(value).map(function (pair) { return shown(entries[pair[0]]) + " " + shown(pair[1]); }) : value;
  }
  function join(value, between) {
    var all = present(value), glue = text(between === undefined ? ", " : between);
    spend(floor(glue.length / 10) * all.length);
    return all.map(shown).join(glue);
  }
  function printed(value) {
    if (isList(value)) return join(present(value).map(printed));
    return shown(value).replace(/^-(?=\d)/, "\u2212").replace(/(d\d\d?)-(?=\d)/g, "$1\u2212");
  }
  function plural(number, forms) {
    if (!limits.plurals) return forms[number === 1 ? 0 : 1];
    var repeat = limits.plurals.length / 2, size = Math.abs(number);
    var at = Number(limits.plurals.charAt(Math.min(size, repeat + (size % repeat))));
    return forms[Math.min(forms.length === 2 ? Number(limits.categories[at] !== "one") : at, forms.length - 1)];
  }
  function words(number) {
    return limits.numbers[number] || printed(number);
  }

  var WORD = /[0-9a-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u1fff\u3040-\ud7ff]+/g;
  try {
    if ("".normalize) WORD = new RegExp("[\\p{L}\\p{N}]+", "gu");
  } catch (unsupported) {
    // The list of letters above will do.
  }
  function wordsIn(name) {
    return (name.normalize ? name.normalize("NFKC") : name).toLowerCase().match(WORD) || [];
  }
  function fold(name) {
    return wordsIn(toName(name)).map(function (word) { return own(limits.spellings, word) || word; }).join("") || toName(name);
  }
  var indexes = [];
  function namesIn(collection) {
    for (var at = 0; at < indexes.length; at++) if (indexes[at][0] === collection) return indexes[at][1];
    var entries = values(collection).filter(isEntry), names = {};
    function add(entry, spellings) {
      spellings.forEach(function (name) {
        var key = "$" + fold(String(name));
        names[key] = names[key] || entry;
      });
    }
    spend(20 * entries.length);
    entries.forEach(function (entry) { add(entry, [entry.id, entry.name]); });
    entries.forEach(function (entry) { add(entry, String(entry.name).split("/").concat(entry.aliases || [])); });
    indexes = [[collection, names]].concat(indexes.slice(0, 100));
    return names;
  }

  function codePart(typed, part) {
    var match = /^\+?(\d*)\s*d\s*(\d*)\s*(?:([-+])\s*(\d{1,6}))?$/i.exec(compact(typed)) || refuse("not a dice code");
    var dice = parseInt(match[1] || "1", 10), sides = parseInt(match[2] || "6", 10);
    var pips = exact(parseInt(match[4] || "0", 10) * (match[3] === "-" ? -1 : 1));
    if (dice < 1 || dice > limits.dice || sides < 2 || sides > limits.sides) refuse("too many dice or sides");
    return { dice: dice, pips: pips, sides: sides, lowest: dice + pips, highest: dice * sides + pips }[part];
  }

  var builtIn = {
    add: function (a, b) {
      return isText(a) ? text(a) + text(b) : isList(a) ? list(a).concat(list(b)) : exact(num(a) + num(b));
    },
    subtract: function (a, b) { return exact(num(a) - num(b)); },
    multiply: function (a, b) { return exact(num(a) * num(b)); },
    divide: divide,
    quotient: function (a, b) { return floor(divide(a, b)); },
    remainder: function (a, b) { return exact(-floor(divide(a, b)) * num(b) + num(a)); },
    power: function (base, exponent) {
      var factor = num(base), result = 1;
      spend(Math.abs(whole(exponent)) * 5);
      for (var times = Math.abs(num(exponent)); times > 0; times--) result = exact(result * factor);
      return exponent < 0 ? divide(1, result) : result;
    },
    merge: function (a, b) { return mapOf(pairsOf(map(a)).concat(pairsOf(map(b)))); },
    not: function (value) { return !truth(value); },
    equal: equal,
    unequal: function (a, b) { return !equal(a, b); },
    less: less,
    more: function (a, b) { return less(b, a); },
    at_most: function (a, b) { return !less(b, a); },
    at_least: function (a, b) { return !less(a, b); },
    within: within,
    outside: function (item, holder) { return !within(item, holder); },
    chain: function (names) {
      var operands = rest(arguments, 1);
      return names.every(function (name, at) { return builtIn[name](operands[at], operands[at + 1]); });
    },
    missing: function (value) { return value === null; },
    present: present,
    collection: function (value) {
      return isMap(value) ? value : mapOf(list(value).map(function (each) { return [each, each]; }));
    },
    attribute: function (holder, name) {
      if (isMap(holder)) return own(holder, has(holder, name) ? name : name.replace(/_/g, "-"));
      return limits.code_parts.indexOf(name) < 0 ? refuse("no such attribute") : codePart(holder, name);
    },
    index: index,
    slice: function (holder, start, stop) {
      return list(holder).slice(start === null ? 0 : whole(start), stop === null ? holder.length : whole(stop));
    },
    list: function () { return rest(arguments, 0); },
    by_name: byName,
    map: mapOf,
    text: function (names, parts) {
      return parts.map(function (part) { return shown(isMap(part) ? byName(part, values(names("rules"))) : part); }).join("");
    },
    styled: function (value, style) {
      if (limits.plurals && style !== "+" && (typeof value !== "number" || value % 1)) return printed(value);
      var number = whole(value), form = plural(number, style.split("/"));
      if (style.indexOf("/") < 0) return style === "+" ? (number > 0 ? "+" : "") + printed(number) : words(number);
      var numbered = [form].concat(style.split("/")).filter(function (each) { return each.indexOf("#") >= 0; })[0];
      if (!numbered) return (limits.plurals ? printed : words)(number) + " " + form;
      return (number === 1 ? form : numbered).split("#").join(digits(number));
    },

    count: function (holder, item) { return list(holder).filter(function (each) { return equal(each, item); }).length; },
    position: position,
    get: function (holder, key, otherwise) {
      var found = index(holder, key);
      return found === null && otherwise !== undefined ? otherwise : found;
    },
    keys: keysOf,
    values: values,
    items: function (holder) { return zip(map(holder), values(holder)); },

    min: extreme(0),
    max: extreme(-1),
    sum: function (value) { return present(value).reduce(function (sum, item) { return exact(sum + num(item)); }, 0); },
    running: function (value, most) {
      var total = 0;
      return items(value).map(function (item) {
        var next = exact(total + num(item));
        return (total = most === undefined || most === null || next <= num(most) ? next : total);
      });
    },
    len: function (value) { return (isMap(value) ? keys(value) : isList(value) ? value : items(value)).length; },
    abs: function (value) { return Math.abs(num(value)); },
    floor: function (value) { return floor(num(value)); },
    ceil: function (value) { return Math.ceil(num(value)) || 0; },
    round: function (value) { return floor(num(value) + 0.5); },
    any: function (value) { return items(value).some(truth); },
    all: function (value) { return items(value).every(truth); },
    range: function (first, stop, step) {
      var by = step === undefined ? 1 : whole(step) || refuse("a step of 0"), numbers = [];
      var open = stop === undefined || stop === null, from = open ? 0 : whole(first);
      var count = Math.max(Math.ceil(((open ? whole(first) : whole(stop)) - from) / (by = open ? 1 : by)), 0);
      for (spend(count); numbers.length < count; ) numbers.push(from + numbers.length * by);
      return numbers;
    },
    sorted: sorted,
    reversed: function (value) { return items(value).slice().reverse(); },
    enumerate: function (value, start) {
      var all = items(value), from = start === undefined ? 0 : whole(start);
      spend(3 * all.length);
      return all.map(function (item, at) { return [from + at, item]; });
    },
    zip: zip,
    first: function (value) {
      var all = items(value);
      return all.length ? all[0] : null;
    },
    find: function (collection, typed) {
      var names = namesIn(collection);
      spend(10);
      if (typed === null) return null;
      var byId = own(collection, wordsIn(toName(typed)).join("-"));
      return truth(byId) ? byId : names["$" + fold(typed)] || null;
    },
    code: function (dice, pips, sides) {
      var more = pips === undefined ? 0 : whole(pips);
      var size = digits(sides === undefined ? 6 : whole(sides));
      return digits(whole(dice)) + "d" + size + (more > 0 ? "+" : "") + (more ? digits(more) : "");
    },
    number: function (typed) {
      if (typed !== null && !isText(typed)) return num(typed);
      var match = typedNumber(compact(typed)) || refuse("not a number");
      var places = match[3] || "";
      return exact((parseInt(match[2] + places, 10) / Math.pow(10, places.length)) * (/^\+?$/.test(match[1]) ? 1 : -1));
    },
    is_number: function (typed) { return Boolean(typedNumber(text(truth(typed) ? typed : ""))); },
    join: join,
    split: function (typed, marks) {
      var parts = [text(truth(typed) ? typed : "")];
      (text(marks === undefined ? "," : marks).match(/[\ud800-\udbff]?[\s\S]/g) || []).forEach(function (mark) {
        parts = text(parts.join(mark)).split(mark);
      });
      return parts.map(function (part) { return part.trim(); }).filter(Boolean);
    },
    lower: function (typed) { return toName(typed).toLowerCase().replace(/\s+/g, " ").trim(); },
    fold: fold,
    printed: printed,
    box_name: function (id) {
      return toKey(id).replace(/-/g, "_").replace(/[^a-zA-Z0-9_]/g, function (letter) { return letter.charCodeAt(0); });
    },

    // What compiled code calls, besides.
    truth: truth,
    given: function (value) { return value === null ? blank() : value; },
    // MuPDF's stack holds only 256 values, so this makes no more calls than it must.
    each: function (value, names, cost, body) {
      for (var all = items(value), found = [], at = 0; at < all.length; at++) {
        spend(cost);
        if (names && list(all[at]).length !== names) refuse("an item of another length");
        (names ? body.apply(null, all[at]) : body(all[at])).forEach(function (each) { found.push(each); });
      }
      return found;
    },
    formula: function (body) {
      return function (scope) {
        var outer = left;
        left = limits.steps;
        try {
          return body(scope);
        } finally {
          left = outer;
        }
      };
    },
    // A named formula that takes values. It sees nothing else but the rules, so its answers can be kept.
    named: function (cost, body) {
      var kept = {};
      return function () {
        var given = rest(arguments, 0);
        var key = given.every(function (each) { return each === null || typeof each !== "object"; }) && JSON.stringify(given);
        if (key && has(kept, key)) return kept[key];
        spend(cost);
        var answer = body.apply(null, given);
        if (key) kept[key] = answer;
        return answer;
      };
    },
  };

  // A scope gives the value of a name: one of `given`, one that `lazy` works out when first asked, or its parent's.
  function scope(parent, given, lazy) {
    var known = {};
    return function lookUp(name) {
      if (has(given, name)) return own(given, name);
      if (!lazy || !has(lazy, name)) return parent ? parent(name) : refuse("no such name: " + name);
      var key = "$" + name;
      if (!known[key]) {
        try {
          known[key] = { value: lazy[name](lookUp) };
        } catch (error) {
          known[key] = { error: error };
        }
      }
      if (known[key].error) throw known[key].error;
      return known[key].value;
    };
  }

  // A formula's value, or null if it is blank. Any other failure is thrown.
  function orBlank(formula, names) {
    try {
      return formula(names);
    } catch (error) {
      if (error !== BLANK) throw error;
      return null;
    }
  }

  // What a sheet's `calculate` writes, by the box's name: the twin of Sheet.calculated. `typed` holds the other boxes.
  function calculated(library, sheet, typed) {
    var filled = pairsOf(typed).filter(function (pair) { return pair[1]; });
    var names = scope(library, { box: mapOf(filled) }, sheet.variables), found = {};
    function attempt(formula, turn, blankValue, failedValue) {
      try {
        return formula(turn);
      } catch (error) {
        return error === BLANK ? blankValue : failedValue;
      }
    }
    // Each step is worked out ahead, so that a long chain of them needs no deep stack.
    keys(sheet.variables).forEach(function (key) { attempt(names, key); });
    sheet.calculate.forEach(function (group) {
      (group["for"] ? attempt(group["for"], names, [], []) : [{}]).forEach(function (given) {
        for (var turn = scope(names, given), at = 0; at < group.boxes.length; at++) {
          var value = attempt(group.boxes[at][1], turn, "", "?");
          if (value === null) continue;
          found[attempt(group.boxes[at][0], turn, "", "")] = typeof value === "boolean" ? value : shown(value);
        }
      });
    });
    return found;
  }

  function plain(value, key) {
    if (isEntry(value)) return own(value, key || "id");
    if (isList(value)) return value.map(function (item) { return plain(item, key); });
    return isMap(value) ? mapOf(pairsOf(value).map(function (pair) { return [pair[0], plain(pair[1], key)]; })) : value;
  }

  return {
    BLANK: BLANK, builtIn: builtIn, scope: scope, orBlank: orBlank, calculated: calculated,
    truth: truth, keys: keys, map: mapOf, shown: shown, printed: printed, plain: plain, fold: fold, find: builtIn.find,
  };
}
