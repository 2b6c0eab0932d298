starting_dots: 6
starting_limit: 2
best_rating: 4
most_stress: 8
push_stress: 2
dot_price: 3
trick_price: 6

rules:
  taking-a-risk:
    name: Taking a risk
    text: Roll a d6 for each dot in the action, and read the highest. With no dice, roll two and read the lowest.
  pushing:
    name: Pushing
    text: Take {push_stress} Stress to add a die.
    covers: [push_stress]
  stress:
    name: Stress
    text: You can bear {most_stress} Stress. Lying low between runs clears as much as your Poise.
    covers: [most_stress]
    terms: [Stress]
  starting-dots:
    name: Starting dots
    text: Share {starting_dots} dots among your actions, with at most {starting_limit} in each. Then choose a trick.
    covers: [starting_dots, starting_limit]
  advances:
    name: Advances
    text: A dot costs {dot_price} Renown times the new rating, up to {best_rating}. Another trick costs {trick_price}.
    covers: [dot_price, trick_price, best_rating]
    terms: [Renown]
