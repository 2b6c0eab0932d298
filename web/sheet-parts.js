// The browser's twin of d6srd/games/sheet_parts.py.

/** A form's values, derived ones included. Each of `rowTables` is [one of `tables.rows`, its rows]. */
export function filled(tables, form, inputs, ...rowTables) {
  const values = { ...inputs };
  const overflow = [];
  for (const [{ columns, room, label, wording }, rows] of rowTables) {
    rows.forEach((row, index) => {
      if (index < room) columns.forEach((column, place) => (values[`${column}_${index + 1}`] = row[place]));
      else overflow.push([`${label} ${index + 1}`, wording.replace(/\{(\d)\}/g, (_, place) => row[place])]);
    });
  }
  const fields = written(values);
  return { form, fields: written({ ...figures(tables, fields, form), ...fields }), overflow };
}

function written(values) {
  const given = Object.entries(values).filter(([, value]) => value || value === 0);
  return Object.fromEntries(given.map(([name, value]) => [name, value === true || `${value}`]));
}
