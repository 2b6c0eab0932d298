"""What a contributor asks of a change: is it sound, and what does it do to play?"""
