// For a page of the site: what the browser's code makes of some character files, in the shape that Python gives.
export async function verdicts(modules, files) {
  const ours = (path) => import(new URL(`../../assets/js/${path}.js`, location.href));
  const [{ CharacterFiles, Unreadable }, { Judge }, { sheetValues }] = await Promise.all(
    ["builder/reading", "play/character", "play/sheets", "builder/wording"].map(ours),
  );
  const loaded = (text) => import(URL.createObjectURL(new Blob([text], { type: "text/javascript" })));
  const [{ default: table }, { default: system }] = await Promise.all(modules.map(loaded));
  const [reader, judge] = [new CharacterFiles(table), new Judge(table)];
  const plain = ({ path, message, rule, kind, unfinished }) => ({ path, message, rule, kind, unfinished });

  return files.map((data) => {
    let character;
    try {
      character = reader.read(data);
    } catch (error) {
      if (error instanceof Unreadable) return null;
      throw error;
    }
    const standing = judge.standing(character);
    return {
      character,
      written: reader.written(character),
      faults: judge.problems(standing).map(plain),
      todo: judge.problems(standing, true).map(plain),
      figures: judge.figures(standing.scope),
      sheets: sheetValues(system, character),
    };
  });
}
