# The fight on d6Lite's "An example fight". The faces are fixed and the rules decide the rest, so each attack allows
# for its going another way, or for its never being made.
examples:
  jetty-fight:
    words:
      marits_name: Marit
      jorys_name: Jory
      captains_name: Captain Skerry
      lumps_name: Lump
      harpoon: Harpoon
      tinker: Tinker
      cutlass: Cutlass
      stick: Big Stick
    given:
      marit: fighter(marits_name, harpoon, 3, rules.setback_limit)
      jory: fighter(jorys_name, tinker, 2, rules.setback_limit)
      captain: fighter(captains_name, cutlass, 3, 2)
      lump: fighter(lumps_name, stick, 2, 1)
      cast: "[marit, jory, captain, lump]"

      # Each is the attacker, their pool and their faces, and then the same for the target.
      sweep: attack(marit, marit.rank, [5, 3, 2], lump, lump.rank, [4, 4])
      net: attack(jory, jory.rank, [5, 2], captain, captain.rank, [5, 2, 1])
      lunge: attack(captain, captain.rank, [6, 4, 1], marit, marit.rank, [6, 3, 3])
      swing: attack(lump, lump.rank, [3, 2], jory, rules.default_roll, [5])
      winch: attack(jory, pool(jory.rank, penalty=2), [6, 1], captain, captain.rank, [4, 3, 2])
      crates: attack(marit, pool(marit.rank, bonus=rules.advantage_dice), [6, 5, 2, 2], captain, captain.rank, [6, 4, 4])
      kick: attack(captain, captain.rank, [5, 5, 3], marit, marit.rank, [4, 2, 1])
      thrust: attack(marit, marit.rank, [6, 2, 1], captain, captain.rank, [5, 5, 4])
      slash: attack(captain, captain.rank, [4, 3, 3], marit, marit.rank, [4, 4, 1])

      # The attacks that have been made by the end of each round
      round_1: "[sweep, net, lunge, swing]"
      round_2: with_round(round_1, [winch, crates, kick], [marit, captain])
      round_3: with_round(round_2, [thrust, slash], [marit, captain])

    paragraphs:
      - columns: [Fighter, Skill, Capacity]
        align: [left, left, right]
        rows:
          - for: who in cast
            cells: ["{who.name}", "{who.skill} {who.rank}", "{who.capacity}"]

      - "## Round 1"
      - Marit sweeps the butt of her harpoon at Lump's ankles.
      - words: {hit: Lump topples off the jetty.}
        text: "{attack_told(sweep, hit)}"
      - Jory has no fighting skill, but the GM lets him use Tinker to drop a cargo net on the captain.
      - words: {hit: The net comes down on her head.}
        text: "{attack_told(net, hit)}"
      - The captain lunges at Marit.
      - words: {hit: "The cutlass opens Marit's sleeve, and the arm inside it."}
        text: "{attack_told(lunge, hit)}"
      - >-
        Whatever has just happened to him, Lump still gets his swing, because the round happens all at once. No skill of
        Jory's fits, so he dodges with a Default Roll.
      - words: {hit: The stick catches Jory on the ear.}
        text: "{attack_told(swing, hit)}"
      - "{end_of_round(1, cast, [], round_1)}"

      - when: round_2 != round_1
        paragraphs:
          - "## Round 2"
          - when: winch in round_2
            words: {hit: The rope snaps taut across her shins.}
            paragraphs:
              - >-
                Jory tries to jam the winch and trip the captain with its rope. The lantern has gone out and his tools are
                in the boat, so the GM takes away two dice. That is a negative pool: he rolls {and_between(winch.mine)},
                and keeps the lowest.
              - "{attack_told(winch, hit)}"
          - Marit climbs on a stack of crates and strikes from above, which the GM counts as an advantage.
          - words: {hit: The captain staggers back to the jetty's edge.}
            text: "{attack_told(crates, hit)}"
          - The captain kicks the crates out from under her.
          - words: {hit: Marit lands hard.}
            text: "{attack_told(kick, hit)}"
          - "{end_of_round(2, cast, round_1, round_2)}"

      - when: round_3 != round_2
        paragraphs:
          - "## Round 3"
          - Jory holds back to watch the boat. Marit throws everything into a last thrust.
          - words: {hit: The cutlass spins away into the harbour.}
            text: "{attack_told(thrust, hit)}"
          - In the same instant, the captain slashes back.
          - words: {hit: The blade finds its mark.}
            text: "{attack_told(slash, hit)}"
          - "{end_of_round(3, cast, round_2, round_3)}"

      - "## Afterwards"
      - - when: is_out(captain, round_3)
          text: >-
            The GM decides what being out of action means here: the captain puts up her hands, and offers to name whoever
            paid her.
          else: A whistle sounds along the quay, and the captain decides that she has stayed long enough.
        - cases:
            - when: is_out(marit, round_3)
              text: Marit will wake in Jory's boat, with a headache and a grudge.
            - when: setbacks_of(marit, round_3) and has('recovery')
              text: Marit keeps her Setbacks until she has had [a scene of safe rest](rule:recovery).

    answers:
      sweep.success: true
      net.success: false
      lunge.success: true
      swing.success: false
      winch.pools[0]: -2
      winch.success: false
      crates.pools[0]: 4
      crates.success: true
      kick.success: true
      thrust.success: true
      slash.success: false
      is_out(marit, round_3): false # she was hit twice, and is still standing

figures:
  fighter(name, skill, rank, capacity): "{'name': name, 'skill': skill, 'rank': rank, 'capacity': capacity}"
  attack(by, dice, faces, at, their_dice, their_faces): >-
    staged(dice, faces, their_dice, their_faces) | {'by': by, 'at': at}
  setbacks_of(who, made): rules.setbacks_per_hit * sum(each.success and each.at == who for each in made)
  is_out(who, made): setbacks_of(who, made) >= who.capacity
  # The fight ends once one of its leaders is out, and nobody who is out makes an attack.
  with_round(made, planned, leaders): >-
    made if any(is_out(who, made) for who in leaders) else made + [each for each in planned if not is_out(each.by, made)]

passages:
  attack-told(attack, hit):
    paragraphs:
      - "{dice_table(attack, attack.by.name, attack.at.name)}"
      - - "{reading(attack, attack.by.name, attack.at.name)}"
        - when: attack.success
          text: "{hit} **{attack.at.name} takes {rules.setbacks_per_hit:Setback/Setbacks}.**"
          else: The attack fails.

  end-of-round(number, cast, before, after):
    name: End of round {number}
    box: note
    text:
      for: who in cast if setbacks_of(who, after) and not is_out(who, before)
      given:
        taken: setbacks_of(who, after)
      cases:
        - when: is_out(who, after)
          text: "{who.name} has {taken:Setback/Setbacks} and is out of action."
        - "{who.name} has {taken:Setback/Setbacks}."
      else: Nobody has a Setback yet.
