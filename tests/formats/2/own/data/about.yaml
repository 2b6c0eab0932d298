name: Moth Post
version: "1"
source: {title: Moth Post, author: A. Writer, license: CC0-1.0}
