// Fills a form's derived fields inside a PDF viewer, so it is ES5. `fields` lists [name, is a checkbox, is derived].
// Each of `sources` gives derived values from the form's fields, and a later one overrules an earlier.
// After an edit, the viewer calls the result for each derived field in turn. A suffix tells one character from another.
// `kept` is the file's: for each suffix, the values that no box shows, and under `name.` the rest of a text that was cut.
function calculator(doc, sources, fields, form) {
  var first = 0;
  var results = {};
  // PDFium never calculates a checkbox, so the first derived field that holds text does the work too, and ticks them.
  var firstText = 0;
  while (!fields[first][2]) first++;
  while (firstText < fields.length && (!fields[firstText][2] || fields[firstText][1])) firstText++;

  function read(suffix) {
    var values = {};
    for (var name in kept[suffix]) values[name] = kept[suffix][name];
    for (var i = 0; i < fields.length; i++) {
      var field = doc.getField(fields[i][0] + suffix);
      var text = String(field.valueAsString === undefined ? field.value : field.valueAsString);
      var rest = values[fields[i][0] + "."];
      if (rest && text.slice(-1) === "\u2026") text = text.slice(0, -1) + rest;
      values[fields[i][0]] = fields[i][1] ? text === "Yes" : text;
    }
    return values;
  }

  function derive(values) {
    var derived = {};
    for (var i = 0; i < sources.length; i++) {
      var found = sources[i](values, form);
      for (var name in found) if (found[name] !== undefined) derived[name] = found[name];
    }
    return derived;
  }

  function tick(suffix) {
    fields.forEach(function (each) {
      if (!each[1] || !each[2] || results[each[0]] === undefined) return;
      var field = doc.getField(each[0] + suffix);
      var state = results[each[0]] ? "Yes" : "Off";
      if (field.value !== state) field.value = state;
    });
  }

  function isOwn(source, suffix) {
    return !source || !source.name || (/__\d+$/.exec(source.name) || [""])[0] === suffix;
  }

  return function (event, index, suffix) {
    if (index === first || index === firstText) results = isOwn(event.source, suffix) ? derive(read(suffix)) : {};
    if (index === firstText) tick(suffix);
    var result = results[fields[index][0]];
    if (result === undefined) event.rc = false;
    else if (fields[index][1]) event.value = result ? "Yes" : "Off";
    else event.value = String(result);
  };
}
