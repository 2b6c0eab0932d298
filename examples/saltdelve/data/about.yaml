name: Saltdelve
tagline: The old mines are full of treasure, and of whatever the miners ran from.
version: "1.0"
color: "#1f5c63"
source: {title: Saltdelve, author: the d6srd contributors, license: CC0-1.0}
