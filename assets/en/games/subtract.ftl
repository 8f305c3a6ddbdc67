subtract-title = Subtraction
subtract-blurb = Only some amounts may be taken
subtract-short-rule = take { $amounts }
subtract-full-rule = take { $amounts } from one heap

subtract-no-amounts = "subtract" needs the amounts to take, as in take=1,3,4
subtract-empty-list = "take=" is an empty list: give amounts, as in take=1,3,4
subtract-zero = "take=0" would let a game go on for ever: take at least 1
subtract-not-listed = { $take } cannot be taken: the amounts are { $amounts }
