name: Rooftops
tagline: Couriers in a city where the streets have been outlawed.
version: "1.0"
color: "#8a3324"
source: {title: Rooftops, author: the d6srd contributors, license: CC0-1.0}
