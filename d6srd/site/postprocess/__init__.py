"""The last stage of a build, which works on HTML: term links, tables, the search index and the offline list."""
