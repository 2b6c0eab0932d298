from dataclasses import replace
from pathlib import Path

import click

from d6srd.cli._options import FOUND_PROBLEMS, house_rules_option, json_option, print_json, project_argument


@click.command()
@project_argument
@house_rules_option
@json_option
@click.option("--record", is_flag=True, help="First record the stated values, as they stand, as the author's.")
def check(project: Path | None, house_rules: tuple[Path, ...], as_json: bool, record: bool) -> None:
    """Find every problem in a project's data, examples, links and credits."""
    from d6srd.project import Project
    from d6srd.review.checking import check_project
    from d6srd.review.stated import record_stated
    from d6srd.review.text import annotation, located, one_line, under_actions

    if record:
        for file in record_stated(Project.open(project)):
            click.echo(f"Wrote {file}", err=True)
    findings = check_project(project, house_rules)
    problems = [replace(problem, message=one_line(problem.message)) for problem in findings.problems]
    if as_json:
        listed = [located(problem.place, Path.cwd()) | {"message": problem.message} for problem in problems]
        print_json({"ok": not problems, "problems": listed, "notes": findings.notes})
    else:
        for line in (*map(str, problems), *findings.notes):
            click.echo(one_line(line), err=True)
        click.echo(f"Found {len(problems)} problem{'s' * (len(problems) > 1)}." if problems else "No problems found.")
    for problem in problems if under_actions() else ():
        click.echo(annotation(problem), err=as_json)
    if problems:
        raise SystemExit(FOUND_PROBLEMS)
