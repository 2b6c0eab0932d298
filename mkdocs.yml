# Material's settings, for this SRD and for every project that d6srd builds.
# The plugin adds the pages, the navigation, the Markdown extensions, templates/theme/ and what d6srd.yaml says.
site_name: d6 SRD
docs_dir: content
exclude_docs: "!/templates/"  # MkDocs would drop a folder of pages with this name
theme:
  name: material
  font: false  # no request to another site: the build makes its own web fonts
plugins:
  - d6srd
validation:  # the plugin checks links and anchors itself, with file and line
  links:
    not_found: ignore
    absolute_links: ignore
    unrecognized_links: ignore
    anchors: ignore
