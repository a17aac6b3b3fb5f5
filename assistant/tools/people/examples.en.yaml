# Model-written and model-labelled, by voice and label. text/tagging.py explains the marks.
families:
  people.add: |
    i'm [Siobhán](who)
    The children are called [Alfie](who), [Poppy](who) and [Wren](who).
    add [Lachlan](who) to the family
    [Granny](who) lives with us now, {she's in the box room}.
    my name's [Tilly](who) {and i'm four and three quarters}
    There's [Gareth](who), [Nia](who) and [Osian](who) in this house.
    put [Zainab](who) on the household list
    We've a new baby, her name is [Éabha](who).
    my husband is called [Darren](who)
    Can you add our au pair, [Lucía](who)?
    the twins are [Banjo](who) and [Darcy](who)
    Register [Kwame](who) as one of the family.
    {you should know} [Uncle Mick](who) has moved in
    I live here with [Meera](who) and [Arjun](who).
    my big brother is [Harvey](who) he lives here too
    New family member: [Otis](who).
    include [Pop](who) in the household please
    This is [Caitlin](who), she's my stepdaughter and she lives here.
    we have three boys [Cillian](who) [Oran](who) and [Donncha](who)
    Remember that [Fiona](who) is part of our household.
    you can call me [Bec](who)
    Set up [Jasper](who) as someone who lives here.
    our family is [Mum](who) [Dad](who) [Elsie](who) and me
    Meet [Thanh](who), our new housemate.
    i need to add someone to the household
    My wife's [Joanne](who) and our daughter's [Lily-Mae](who).
    stick [Fraser](who) on the list of who lives here {he's back from uni}
    Hello, my name is [Abdullah](who).
    count [Nonna](who) as one of us
    The people at home are [Trish](who) and [Kev](who).
    @people and [Mabel](who)
    @people Add [Rafferty](who) too, {he's feeling left out}.
    @people you forgot [Nanna](who)
    @people There's also [Eilidh](who) and [Struan](who).
    @people oh and the baby [Remy](who)
  people.alias: |
    we call [Lachlan](who) [Lachie](text)
    [Dad](who)'s real name is [Darren](text).
    [Siobhán](who) is also known as [Mam](text)
    The kids call [Patricia](who) [Nanna](text).
    [Baz](text) is short for [Barry](who)
    When I say [Bubs](text), I mean [Remy](who).
    give [Charlotte](who) the nickname [Lottie](text)
    [Granda](who) and [Seamus](text) are the same person.
    my [mummy](who) is called [Rebecca](text) {did you know that}
    [Oliver](who) prefers [Ollie](text) these days.
    another name for [Giuseppina](who) is [Nonna](text)
    [Sharon](who) answers to [Shaz](text) as well.
    {just so you're not confused} [Pop](who) is [Keith](text)
    Add [Kit](text) as a nickname for [Christopher](who).
    everyone knows [Pádraig](who) as [Podge](text)
    If anyone says [Daddy](text), that's [Gareth](who).
    [Wilhelmina](who) goes by [Billie](text) {she hates her full name}
    [Gran](who)'s first name is [Maureen](text).
    [Matilda](who) gets called [Tils](text) sometimes
    Treat [Mo](text) as another name for [Mohammed](who).
    [Meera](who) is [Amma](text) to the children
    Save [Squidge](text) as [Otis](who)'s pet name.
    [Jonathan](who) is [Jonno](text) for short
    Our [Taid](who) is really called [Emrys](text).
    [Alexandra](who)'s nickname is [Lexi](text)
    You might hear [Fionnuala](who) called [Nuala](text), {it's the one woman}.
    @people she also goes by [Mabs](text)
    @people We mostly call him [Raff](text).
    @people and [Kev](who) is [Dad](text)
    @people Her other name's [Nanny Pat](text).
  people.list: |
    who lives here
    Who have you got down as family?
    list everyone in the household
    Do you know all our names? {Go on, try.}
    who's in my family
    Which people do you know in this house?
    read out the family members and their nicknames
    How many of us have you got saved?
    {i can't remember who i added} who's on the household list
    Tell me who you think lives with us.
    @people who else is there
    @people So who's on it now?
  people.remove: |
    take [Lucía](who) off the household {she's gone back to Spain}
    [Uncle Mick](who) doesn't live here any more.
    remove [Fraser](who) from the family list
    Delete [Thanh](who) from the people you know.
    forget about [Darren](who) he's moved out
    Can you drop [Poo Face](who) from the household? {The kids added it.}
    [Caitlin](who) has left home so take her off
    I want [Jasper](who) removed from our family members.
    cross [Trish](who) off the list of who lives here
    Remove someone from the household.
    @people take [Struan](who) off
    @people No, get rid of [Rafferty](who), {he was only visiting}.
carers:
  people.add: |
    my name is [dolores](who)
    I'm [Walter](who), I live here.
    myself [sanjay](who)
    Add [Amma](who) to the family.
    {she moved in last week} add [bernice](who) to the household
    My wife is [Sunita](who).
    we have two children [rohan](who) and [diya](who)
    [Earl](who) and [Norma](who) live here.
    please add my mother in law [kamala](who) {she has come from madurai}
    Our caregiver is [Marisol](who), put her in the household. {She's wonderful.}
    [thatha](who) is staying with us now
    In this house we are [Luis](who), [Carmen](who) and [Mateo](who).
    add [grandpa](who)
    My good name is [Venkatesh](who).
    put [tyler](who) on the family list
    Remember that my husband is [Harold](who). {Sixty-one years now.}
    new family member [aarav](who)
    Include [Dadi](who) and [Dada](who) also in the family.
    i am called [olga](who)
    There's also my brother [Gene](who), he lives downstairs.
    register [lakshmi](who) as part of the house
    The people here are [Mom](who), [Dad](who) and [Kayla](who).
    my son's name is [ishaan](who)
    {We haven't met.} I'm [Denise](who).
    [farida](who) lives with us
    Kindly add [Gurpreet](who) as a household member.
    it's just me and [lloyd](who) living here
    My granddaughter [Emily](who) has moved in with me. {It's nice having company.}
    with me lives my sister [thuy](who)
    You should know [Pop](who) lives here too.
    our twins are [anika](who) and [arjun](who)
    @people And [Phyllis](who).
    @people add [chachu](who) too
    @people {Oh, I left one out,} there's [Joey](who) as well.
    @people one more person [meenu](who)
  people.alias: |
    [dolores](who) goes by [dolly](text)
    We call [Venkatesh](who) [Venky](text).
    [amma](who)'s name is [saraswati](text)
    [Harold](who) is also called [Hal](text).
    [aarav](who)'s pet name is [chintu](text)
    {Just so you don't get confused,} [Grandma](who) is the same person as [Bernice](text).
    the kids call [walter](who) [pop pop](text)
    [Papa](who)'s real name is [Rajendra](text).
    nickname for [elizabeth](who) is [betty](text)
    At home we call [Anika](who) as [Gudiya](text). {Since she was a baby.}
    [mom](who) is [norma](text)
    Add [Paati](text) as another name for [Kamala](who).
    [francisco](who) we say him [paco](text)
    Everybody knows [Eugene](who) as [Gene](text). {Ever since the Navy.}
    [dadi](who)'s good name is [shanti devi](text)
    When I say [Sonny](text), I mean [Richard](who).
    [gurpreet](who) also answers to [guddu](text)
    [Mrs. Kowalski](who)'s first name is [Irene](text).
    [dad](who) and [earl](text) are the same person
    The other name of [Carmen](who) is [Abuela](text).
    {he hates his full name} call [theodore](who) [ted](text)
    [Lakshmi](who) is also known as [Akka](text).
    [katherine](who) is [kay](text) for short
    The grandchildren say [Meemaw](text) for [Ruth](who).
    [thatha](who) is also [mr iyer](text)
    My [wife](who)'s name is [Phyllis](text), {same lady.}
    give [ishaan](who) the nickname [ishu](text)
    @people She also goes by [Mimi](text).
    @people we call him [bablu](text)
    @people And [Denise](who) is [Neecy](text) to us.
  people.list: |
    Who's in the household?
    who all are there in the family
    List the family members.
    {let's see if you got it} which people do you know
    What names do you have for this house?
    is [marisol](who) in the household
    Tell me who you've got down as living here.
    how many persons are in our home list
    Read the household list.
    @people who's on it now
    @people Who else do you have?
  people.remove: |
    remove [tyler](who) from the household
    [Marisol](who) doesn't work here anymore, take her off.
    delete [chachu](who) from the family list
    {She has shifted to Bangalore,} remove [Kavya](who).
    [gene](who) moved out
    Take [Lloyd](who) off the list of people. {He passed in April.}
    [olga](who) no more lives here
    Forget [Emily](who), she's gone back to college.
    kindly remove the name [meenu](who)
    Drop [Joey](who) from our family members.
    @people remove [grace](who) too
    @people Take him off.
