kind: enemy
name: Kite warden
concept: The law, on forty feet of string
reach: Sky
grip: 3
tactics: Whistles for the others, then drops a net.
