d6lite:
  starting_cp: 37
  traits:
    sleepless: {name: Sleepless, initiative: 2}
