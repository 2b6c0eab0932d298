name: The Night Ferry
tagline: You crew the last boat across, and not every passenger is alive.
version: "1.0"
color: "#3d3a7c"
source: {title: The Night Ferry, author: the d6srd contributors, license: CC0-1.0}
