# Material's settings, for this SRD and for every project that d6srd builds.
# The plugin adds the pages, the navigation, templates/theme/ and what d6srd.yaml says.
site_name: d6 SRD
docs_dir: content
theme:
  name: material
  font: false  # no request to another site: the build makes its own web fonts
plugins:
  - d6srd
