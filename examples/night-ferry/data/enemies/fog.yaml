kind: obstacle
name: The standing fog
concept: It has been in midstream since the bridge fell
wants: Company
hold: 2
tricks: [Show a bank that is not there]
