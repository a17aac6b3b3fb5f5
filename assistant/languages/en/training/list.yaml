list.add: |
  put cereal on the list
  add sunscreen to the packing list
  start a new list
  make a list for the camping trip
  create a guest list
  i need a fresh shopping list
  stick batteries on there too
  include lemons in the groceries
  we've run out of coffee, add it to the list
  begin a list of jobs for the house
  add an item
  write down bin bags on my shopping list
  set up a list called presents
  new to do list
  add call the bank to my tasks
  update the list with two tins of tomatoes
  open a blank list
  prepare a checklist for school
  append nails to the hardware list
  i need to add something to my list
  we need more washing powder
  we're out of teabags
  we need onions and garlic
  we need light bulbs
  we need coffee
  i need some more printer paper
  we're short of candles
  we need a new mop and some bleach
list.read: |
  what lists do i have
  read me my lists
  what's on the packing list
  tell me the names of all my lists
  how many things are on the shopping list
  is butter on my list
  open the grocery list
  bring up my to do list
  which lists have i made
  display the items in the work list
  do i have a list for the party
  what's next on the list
  what else do i need to buy
  is there anything left on my checklist
  what do i need from the shops
  recite the contents of my list
  give me today's to dos
  what jobs are outstanding
  are there any lists saved
  what did i put on the list yesterday
  do i need to buy eggs
  do we have to get bread
  am i supposed to pick up anything at the shop
  was cheese one of the things to buy
list.remove: |
  take bread off the list
  delete the eggs from my groceries
  cross out the second item
  i've bought the milk, tick it off
  remove that entry
  we don't need apples any more, take them off
  erase vacuuming from my chores
  get rid of sugar on the shopping list
  delete an item from the list
  strike cheese from the list
  cancel the carrots on my grocery list
  drop the last thing on the list
  we don't need rice on the list any longer
  i no longer need soap, take it off
  forget the yoghurt, i already have some
  no need for butter on the shopping list now
list.clear: |
  empty the shopping list
  clear everything off my to do list
  wipe the list
  reset my grocery list
  take all items off the list
list.delete: |
  delete the packing list
  get rid of my old list
  remove the party list altogether
  i don't need the holiday list any more
  trash that list
  erase the list called work
  throw out last week's list
  discard my christmas list
  delete a list
list.delete_all: |
  get rid of every list i have
  erase all the lists
