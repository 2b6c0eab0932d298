name: Sable Quill
alias: Weathercock
concept: Has not touched the ground in six years
actions: {Leap: 2, Climb: 2, Scout: 1, Slip: 1}
tricks: [Cat fall]
contacts: {The bell-ringer: 2, Widow Amory: 1}
gear: [Chalk, Soft boots, A satchel with a false bottom]
