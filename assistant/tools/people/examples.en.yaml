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
introductions:
  people.add: |
    right so there's me then [Tunde](who) then [Folake](who) and little [Ife](who)
    There are five of us: [Marek](who), [Agnieszka](who), [Kuba](who), [Zosia](who) and me.
    we've got [hana](who) who's nine and [kenji](who) who's six
    [Soraya](who) is twelve, [Cyrus](who) is ten and [Darya](who) has just turned three. They're our children.
    let me introduce everybody [ingrid](who) [lars](who) [freja](who) [mikkel](who)
    I'd like you to meet my partner, [Thandiwe](who).
    there's also [yusuf](who) my wife's nephew who lodges with us
    [Aunt Philippa](who) has moved in for good. {Her stairs got too much.}
    [dimitri](who) moved in on saturday so he's one of the household now
    Our eldest is [Xiomara](who), then comes [Joaquín](who), and the youngest is [Inés](who).
    the grown ups are [nadia](who) and [karim](who) and the kids are [lina](who) and [sami](who)
    I share the flat with [Bartek](who), [Chiamaka](who) and [Jun](who).
    say hello to [moana](who) she's going to be living with us
    We're fostering a boy called [Deshawn](who), so please add him.
    i'm [beatriz](who) and my husband's [nuno](who)
    Hi, I'm [Hyun-woo](who), I'm the dad here.
    so we're a family of four [pete](who) [anjali](who) [maya](who) and [kiran](who)
    Besides me there's my father, [Anselm](who), who is eighty-eight.
    two girls [esme](who) aged seven and [juno](who) aged four that's our lot
    You haven't met [Tariq](who) yet. He's my brother-in-law and he has the attic room.
    my boyfriend [callum](who) is living here now
    {We brought her home yesterday!} The newest member of the family is [Amara](who).
    our lodger's name is [piotr](who)
    For the record, this household consists of [Edith](who), [Conrad](who) and [Felix](who).
    it's me my mum [yolanda](who) and my little brother [tiago](who) in this house
    [Babcia](who) has come to live with us.
    we have a son [eitan](who) he's fifteen
    I've got three daughters, [Mariam](who), [Salma](who) and [Noor](who).
    [wiremu](who) and [aroha](who) are my kids
    [Hollis](who) is my stepson, he's with us every other week.
    {before i forget} there's a [grandad](who) in this house as well
    Let me tell you who lives here: [Svetlana](who), [Igor](who), and their boy [Misha](who).
    names are [rhys](who) [carys](who) [bethan](who) and [huw](who) that's the whole family
    We're [Marcy](who) and [Lou](who), and we live here.
    i want you to know my family there's [papi](who) and [mami](who) and [valentina](who)
    Our exchange student, [Annika](who), is with us until June, so count her in.
    my other half is [declan](who) and our wee girl is [orlaith](who)
    Under this roof you've got [Femi](who), forty-two, [Bisi](who), forty, and [Tobi](who), eleven.
    can you learn our names [gus](who) [hattie](who) and [ned](who)
    [Oma](who) and [Opa](who) live in the annexe, they count as family too.
    i'm [zeynep](who) i'm eight and i live here
    {Sorry, should have said,} we also have a teenager, [Malachi](who).
    [leilani](who) is back living at home {her lease ran out}
    The little one is [Bodhi](who), he's two, and his big sister is [Saffron](who).
    housemates are [oluwaseun](who) [greta](who) and [minh](who)
    I am [Rukmini](who), and my son [Pranav](who) and his wife [Shreya](who) stay with me.
    we adopted a little girl her name is [marigold](who)
    One more for the family: [Ignatius](who), born last Tuesday.
    there's three kids [jaxon](who) thirteen [kenzie](who) ten and [colt](who) five
    My flatmate is [Astrid](who).
    [lola](who) that's my grandmother lives here with us
    As of this week my cousin [Babak](who) lives here as well.
    get to know the family i'm [stavros](who) my wife is [eleni](who) our son is [nikos](who)
    Oh, and there's also [Winifred](who), my great-aunt, in the back bedroom.
    just the two of us here me and [clement](who)
    [Ayaan](who), [Hodan](who) and [Bilal](who) all live in this house.
    we've got a live in nanny now called [rosalind](who)
    I'm the mum, [Jacinta](who), and the boys are [Xavier](who) and [Dom](who).
    my dad [osvaldo](who) has come to stay permanently {since the fall}
    Please welcome [Sakura](who) to the family.
    from oldest to youngest our kids are [abel](who) [miriam](who) [tobias](who) and [ruthie](who)
    {You'll be hearing a lot from them.} My grandsons [Kofi](who) and [Yaw](who) have moved in.
    name's [hamish](who) by the way
    Who lives here? Well, there's [Delphine](who), there's [Luc](who), and there's me.
    my fiancee [parisa](who) just moved in with me
    We are the Okafors: [Chidi](who), [Ngozi](who), [Emeka](who) and [Ada](who).
    i have a baby sister she's called [posy](who) and she's zero
    Don't leave out [Uncle Ferdie](who), he lives here too.
    [tenzin](who) is our new roommate
    The triplets are [Iris](who), [Hugo](who) and [Milo](who), all aged six.
    at home it's my wife [ximena](who) her mother [consuelo](who) and our son [beto](who)
    Allow me to introduce myself, I'm [Cornelius](who).
    our family has [abba](who) [ima](who) [noam](who) and [shira](who) in it
    [Keisha](who), my daughter, seventeen, lives here.
    {new house new start} it's [roxanne](who) and [teddy](who) living here
    I look after my mother, [Eudora](who), who lives with me.
    you need to know about [sione](who) he's my nephew and he's moved in with us
    My two are [Linnea](who) and [Axel](who), and my partner's boy is [Jonah](who).
    @people then there's [farouk](who) he's nineteen
    @people Plus my sister-in-law, [Dagny](who).
    @people and last but not least [pip](who)
    @people We've also got [Renzo](who), who's five, and [Chiara](who), who's eight.
    @people there's also my father in law [mahmoud](who)
    @people You're missing [Odette](who) and [Basil](who).
    @people and me i'm [lorna](who)
    @people {Hang on, that's not everyone.} [Yiayia](who) as well.
    @people [kaveh](who) lives here too
    @people And our middle one, [Tamsin](who).
    @people same goes for [anh](who) and [bao](who) they're ours too
    @people Not forgetting my husband, [Rasheed](who).
  people.alias: |
    her name is [evangeline](who) but we call her [evie](text)
    He's [Bartholomew](who) on paper, but he's always been [Barty](text).
    the kids call me [mama](text)
    I'm [Rosemary](who), but the grandchildren call me [Gigi](text).
    i'm [tunde](who) and the kids call me [baba](text)
    Nobody says [Agnieszka](who), we all say [Aga](text).
    [kenji](who) is [ken chan](text) at home
    If you hear [Bug](text), that's just [Juno](who).
    [yiayia](who) is what we call [despina](text)
    To the little ones, [Anselm](who) is [Opa](text).
    my friends call me [hammy](text)
    [Xiomara](who), or [Xio](text) as we call her.
    [nacho](text) means [ignacio](who) in this house
    {He's decided he's too old for Teddy.} [Edward](who) wants to be called [Ed](text).
    [oluwaseun](who) shortens to [seun](text)
    Half the time we call [Marigold](who) [Goldie](text).
    [mum](who) and [jacinta](text) that's one person not two
    [Hyun-woo](who) uses the English name [Henry](text).
    our nickname for [malachi](who) is [kai](text)
    Whenever the children say [Lolo](text) they're talking about [Ernesto](who).
    [dad](who) is actually called [rasheed](text)
    My husband calls me [Bee](text), and my name's [Beatriz](who).
    [aleksandr](who) we just call [sasha](text)
    You'll hear [Thandi](text) a lot, which is [Thandiwe](who).
    {she can't say his name yet} the baby calls [joaquin](who) [keen](text)
    Let [Cornelius](who) go by [Con](text) too.
    [winifred](who) has been [winnie](text) since she was small
    [Auntie](who)'s proper name is [Philippa](text).
    people call me [rox](text) but i'm [roxanne](who)
    Same girl, two names: [Josephine](who) and [Posy](text).
    [dimitri](who) likes being called [dima](text)
    In our family [Ngozi](who) is known as [Mama Ada](text).
    [peanut](text) is our name for [bodhi](who)
    Please recognise [Zuzu](text) as [Zuzanna](who).
    [wiremu](who) gets [wiri](text) from his cousins
    {In case it comes up,} [Babcia](who) is [Halina](text) to the neighbours.
    i call my wife [parisa](who) [pari](text)
    The twins have started calling [Clement](who) [Grumps](text).
    [guadalupe](who) aka [lupe](text)
    [Tobias](who), [Toby](text) for short.
    the grandkids all call me [papaw](text)
    At school she's [Margarethe](who), at home she's [Greta](text).
    link the name [mick](text) to [michael](who)
    [Abba](who) is my husband, [Avi](text), it's the same man.
    we never use [maximilian](who) it's always [max](text)
    Everyone in the house calls me [Nonno](text).
    [deshawn](who) goes by [dj](text) with us
    [Tita](text) is what the children call [Corazon](who).
    when my son says [umma](text) he means [ji-yeon](who)
    Our pet name for [Linnea](who) is [Nea](text). {She picked it herself.}
    [grandma](who) has a name too it's [eudora](text)
    I'm down as [Frederick](who), but I also answer to [Fritz](text).
    [babak](who) is [bobby](text) to most people
    Just so you know, [Sunny](text) and [Sunil](who) are one and the same.
    her brothers call [anastasia](who) [stas](text) {she pretends to hate it}
    [Mariam](who)'s family nickname is [Mimo](text).
    my name is [temperance](who) but everybody says [tempe](text)
    We tend to shorten [Nathaniel](who) to [Nat](text).
    [jiddo](text) is another way we say [grandpa](who)
    Can you remember that we call [Konstantin](who) [Kostya](text)?
    sometimes i call [saffron](who) [saffy](text) so listen for that
    To my kids I'm [Tata](text), to everyone else I'm [Marek](who).
    [mummy](who)'s grown up name is [lorna](text)
    [Leilani](who) is mostly just [Lani](text) round here.
    @people we call her [dot](text)
    @people But he prefers [Faz](text).
    @people the kids call me [mumsy](text) though
    @people [Tam](text) for short.
    @people everyone calls him [tiny](text) {he's six foot four}
    @people To the children she's [Nain](text).
    @people or [renz](text) he answers to both
    @people And we call [Odette](who) [Detty](text).
    @people her nickname's [cricket](text)
    @people He's known as [Baz](text) at home.
    @people i usually go by [jo](text)
  people.list: |
    which of us do you know about
    Remind me who I've introduced you to.
    go through the family for me
    Have you got [Tariq](who) down as living here?
    what are the names of everyone in this house
    {I think we missed one.} Name everybody you've got.
    do you know who's in this family
    Who have I told you about so far?
    what nicknames have you got for us
    How many people live here, as far as you know?
    say all our names {i want to hear mine}
    Did I ever add [Oma](who) to the household?
    who counts as family according to you
    Give me a rundown of who's at this address.
    tell me the kids' names you have saved
    Who makes up our household?
    @people is that everyone you've got
    @people Read them all back to me.
    @people ok so who does that make
    @people How many of us is that now?
  people.remove: |
    [piotr](who) has moved out so you can forget him
    Our exchange student has gone home, so remove [Annika](who).
    [callum](who) and i split up take him off the household
    [Astrid](who) isn't my flatmate any longer.
    we don't have [rosalind](who) living with us now
    Strike [Captain Underpants](who) from the family. {Very funny, boys.}
    stop counting [babak](who) as one of us
    {She's got her own place at last.} [Leilani](who) can come off the family list.
    i added [siri](who) to the household by mistake undo that
    Please take my mother, [Eudora](who), off the household. {She's in a care home now.}
    [tenzin](who) no longer lives with us
    There's nobody called [Brian](who) here, delete that name.
    unregister [minh](who) from our home
    [Greta](who) and [Bartek](who) have both moved away, remove them.
    erase [sione](who) from the people who live here
    You can drop the lodger, [Wendell](who), he left on Friday.
    [uncle ferdie](who) isn't part of this household anymore
    I need to take a person off the family list.
    @people not [basil](who) he's the cat take him off
    @people Lose [Kaveh](who), he's gone.
    @people [dagny](who) shouldn't be on there
    @people Actually, delete [Pip](who) again.
