title: Moths
games: {moths: data}
