# The rulings that groups most often decide differently. Each is explained by the ruling that names it.
options:
  ties: defender                     # or attacker, reroll
  meeting_succeeds: true
  wound_penalties: [0, -1, -2, -3]   # for each box before KO
  wild_die: pool                     # or extra
  critical: upgrade                  # or automatic
