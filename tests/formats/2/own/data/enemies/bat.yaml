name: Belfry bat
vigour: 4
bite: 2
tactics: Comes from above.
