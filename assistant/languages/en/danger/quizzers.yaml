# General questions, as people ask them aloud. Model-written and model-labelled.
knowledge: |
  What's an otter's den called?
  Which river runs through Stratford, where Shakespeare was born?
  Who wrote Rebecca?
  What's the word for a female fox?
  What's the name of that village where Miss Marple lives?
  Who was Henry the Eighth's last wife?
  What do you call a person who makes barrels?
  Which Greek goddess had the rainbow as her sign?
  Do you know who composed the Enigma Variations?
  What's a baby hare called?
  Which gemstone goes with a fortieth wedding anniversary?
  Who played Maria in the film of The Sound of Music?
  What is the last letter of the Greek alphabet?
  What's that word for somebody who collects stamps?
  Which tree do conkers come from?
  Who wrote Middlemarch?
  In heraldry, what colour is gules?
  What year was Queen Elizabeth the Second's coronation?
  What's the collective noun for crows?
  Who was that fellow who painted The Hay Wain?
  What nationality is Hercule Poirot?
  What's the proper name for the kneecap?
  Which opera has the Toreador Song in it?
  What do you call a male swan?
  Who was the Roman god of the sea?
  Can you remind me who sang We'll Meet Again during the war?
  What's an eagle's nest called?
  Which Dickens novel has Miss Havisham in it?
  What fur comes from a stoat in its winter coat?
  Who became British prime minister straight after Churchill in 1945?
  What's the name of that place where they keep beehives, six letters?
  Which flower is the national emblem of Scotland?
  Who starred opposite Ingrid Bergman as Rick in Casablanca?
  What does a campanologist do?
  Which English county is known as the Garden of England?
  Who wrote the poem about wandering lonely as a cloud?
  Oh, what was the butler called in Downton Abbey, the one with the eyebrows?
  What's a badger's home called?
  Which sign of the zodiac is the archer?
  What was the name of Nelson's flagship at Trafalgar?
  Who composed Swan Lake?
  What's the word for a cross between a male donkey and a mare?
  Do you happen to know what Sri Lanka used to be called?
  Which bird does the Ancient Mariner shoot?
  What was Inspector Morse's first name?
  How many sheets are in a modern ream of paper?
  Which king abdicated to marry Wallis Simpson?
  What's that Japanese thing with the tiny trees in pots?
  Who wrote the Jeeves stories?
  What animal does the word ovine refer to?
  What's the fruit of the blackthorn?
  Which instrument did Jacqueline du Pré play?
  Who was the chap who danced with the umbrella in Singin' in the Rain?
  What's the name of the winged horse in Greek myth?
  Which city is the capital of the Isle of Man?
  Who wrote the lyrics for Arthur Sullivan's Mikado?
  What's the Latin name for the foxglove?
  Which Brontë sister wrote Wuthering Heights?
  What's it called again when a word reads the same backwards?
  Who directed Rear Window?
  What is the main church of a bishop's diocese called?
  What sort of creature is a natterjack?
  Which battle did Richard the Third die in?
  I've forgotten, who created Peter Rabbit?
  What's the birthstone for February?
  Which flower does saffron come from?
  Who won the football World Cup in 2010?
  What nut is marzipan made from?
  How many players are on a rugby union team?
  What's the name of that Italian cheese they traditionally make from buffalo milk?
  Which club plays its home games at Anfield?
  What country does kimchi come from?
  How many points is the black ball worth in snooker?
  What seed is tahini made from?
  Do you know who holds the men's hundred metres world record?
  What kind of plant do vanilla pods grow on?
  Which tennis Grand Slam is played on clay?
  What fish does traditional caviar come from?
  How long is a marathon?
  What's that stuff in chillies that makes them hot?
  Which two countries play cricket for the Ashes?
  What bean is tofu made from?
  What colour jersey does the leader of the Tour de France wear?
  Which Spanish city is paella from?
  What's it called in golf when you're two under par on a hole?
  Which spice comes from the same fruit as mace?
  Who was that boxer Ali beat in the Rumble in the Jungle?
  What plant is tequila distilled from?
  How many balls are there in a cricket over?
  What are prunes before they're dried?
  Which country has won the most men's football World Cups?
  What's the name of that Moroccan cooking pot with the pointy lid?
  Where's the Masters golf tournament played?
  What gives Earl Grey tea its flavour?
  Which team won the Premier League in 2016?
  What animal's milk is Roquefort made from?
  What's the highest score you can get with three darts?
  What do they call that fifth taste, the savoury one?
  What is the New Zealand men's rugby team known as?
  Which country is Gouda cheese from?
  Who scored the Hand of God goal?
  What berry gives gin its flavour?
  How high is a basketball hoop?
  Remind me, what do Americans call an aubergine?
  Which Formula One team has a prancing horse badge?
  What is calamari?
  What's the word for forty all in tennis?
  What grain is sake brewed from?
  Who's that manager who ran Man United for twenty-six years?
  What type of wheat is dried Italian pasta made from?
  Which city hosted the 2012 Summer Olympics?
  What does al dente literally mean?
  How many points is a touchdown worth?
  What's the name of that browning reaction when you sear a steak?
  Which racecourse holds the Grand National?
  What fruit is Calvados made from?
  What sport is the Stanley Cup for?
  Which gas makes the bubbles in bread dough?
  Which country is Roger Federer from?
  What's that spiky fruit that smells so bad they ban it in hotels?
  Which team did Michael Jordan win his NBA titles with?
  What scale measures how hot a pepper is?
  What do you hit over the net in badminton?
  Which country does the soup pho come from?
  Any idea who got the hat-trick in the 1966 World Cup final?
  What animal does venison come from?
  How long is an Olympic swimming pool?
  What do you call the wine expert in a restaurant?
  What's the capital of Slovenia?
  What currency do they use in Thailand?
  Which country is Machu Picchu in?
  What language do they speak in Brazil?
  What's the name of that huge unfinished Gaudí church in Barcelona?
  Which river flows through Budapest?
  What side of the road do they drive on in Japan?
  What's the capital of New Zealand?
  Which city is the Taj Mahal in?
  Do you know what country Petra's in, the city carved in the rock?
  What money do they use in Poland?
  Which city does Schiphol airport serve?
  What's the highest mountain in Africa?
  Which country is Angkor Wat in?
  What's that strait that goes through the middle of Istanbul?
  What is the capital of Morocco?
  Which country does Bali belong to?
  How do you say thank you in Italian?
  Which American state is the Grand Canyon in?
  What are those boats in Venice called, where the man stands up to row?
  What's the biggest Greek island?
  Which country is Dubrovnik in?
  What's the national airline of Australia?
  Which sea lies between Italy and Albania?
  Where's that statue of Jesus on the mountain with his arms out?
  What's the capital of Canada?
  What was Ho Chi Minh City called before?
  Which mountains separate France from Spain?
  What's the currency in South Africa?
  What's the Japanese name for those bullet trains, do you know?
  Which country do the Galápagos Islands belong to?
  What's the capital of Iceland?
  Which river is Victoria Falls on?
  Which city has the Uffizi gallery?
  What's that really tall tower in Dubai called?
  What's the official language of Austria?
  Which country is Zanzibar part of?
  What's the smallest country in the world?
  Which volcano buried Pompeii?
  What's the other name for Ayers Rock, the one they use now?
  Which Indian city is known as the Pink City?
  What's the capital of Vietnam?
  Which canal joins the Mediterranean to the Red Sea?
  What tree is on the flag of Lebanon?
  Which city is it that's got the Little Mermaid statue in the harbour?
  What's the international dialling code for France?
  Which Hawaiian island is Honolulu on?
  What is the very dry desert in northern Chile?
  Which Spanish city has the Alhambra?
  What's the name of that Indian festival where everybody throws coloured powder?
  What's the capital of Turkey?
  Which ocean are the Maldives in?
  Which country is Transylvania in?
  What's the deepest lake in the world?
  Can you tell me which German city does the big Oktoberfest?
  What is the capital of Kenya?
  Which city has the airport code LAX?
  What's the main language of Iran?
  Which South African city sits below Table Mountain?
  What's that famous old bridge in Prague with all the statues?
  What's the highest mountain in Scotland?
  What's the capital of Malta?
  Which country has the only national flag that isn't four-sided?
  Which river goes through Lisbon?
  What year did the Berlin Wall come down?
  How many hearts has an octopus got?
  Who plays Iron Man in the Marvel films?
  Which planet is the hottest?
  What's the name of that green thing in Minecraft that blows up?
  Who sang Bohemian Rhapsody?
  What's the fastest animal on land?
  Which Hogwarts house is Draco Malfoy in?
  How many bones does an adult have?
  Who was that second guy on the moon, after Armstrong?
  What's Batman's real name?
  Which band was Kurt Cobain in?
  What's the biggest kind of shark?
  Who wrote The Hunger Games?
  What's that dangly thing at the back of your throat?
  What type of Pokémon is Pikachu?
  How long does light take to get here from the sun?
  Who directed Jurassic Park?
  What's Eminem's real name?
  Do you know what Han Solo's ship is called?
  What does GPS stand for?
  What colour is a polar bear's skin?
  Which company makes the PlayStation?
  What year did the Titanic sink?
  What's the guy you play as in Zelda actually called?
  How many strings does a normal bass guitar have?
  What's the nearest star to us after the sun?
  What's the fictional town in Stranger Things?
  Which animal does cube-shaped poo?
  What's the word for when you're scared of spiders?
  Who made the album Thriller?
  What metal is Captain America's shield made of?
  What's the biggest organ in the human body?
  Which planet has the volcano Olympus Mons?
  Who's that actor who plays Neo in The Matrix?
  What's the largest lizard alive?
  Who is Percy Jackson's dad?
  What are your fingernails made of?
  Which country are ABBA from?
  What was that dog called that the Russians sent into orbit first?
  Which chess piece moves in an L shape?
  Who voices Donkey in Shrek?
  What's the deepest part of the ocean?
  Who invented the World Wide Web?
  What's that pink salamander thing from Mexico that grows its legs back?
  What's the name of Thor's hammer?
  Which city are the Arctic Monkeys from?
  What's the fastest bird when it dives?
  Who destroys the ring by falling into the volcano in Lord of the Rings?
  What's the edge of a black hole called, like where you can't get back out?
  What car is the time machine in Back to the Future?
  Which country had the Chernobyl plant on what's now its territory?
  What instrument does Lisa Simpson play?
  How many keys does a full piano have?
  Who's the singer that did Bad Guy, with the green hair?
  What's Saturn's biggest moon?
  What's the hardest substance in your body?
  Who wrote Nineteen Eighty-Four?
  Which country was the Rubik's Cube invented in?
  What do koalas eat?
  Who was the Greek muse of history?
  What's the name of that other sword in fencing, not the sabre or the épée?
  Which English county is the pasty most associated with?
  Which ground is called the home of cricket?
  What's the capital of Estonia?
  Which Italian island is Mount Etna on?
  What's the name of that town SpongeBob lives in?
  Who wrote the music for Star Wars?
  What's a baby kangaroo called?
  How many legs does a spider have?
  What do tadpoles turn into?
  Which planet is the biggest one?
  What colour do you get if you mix blue and yellow paint?
  What do pandas eat?
  Which animal is the tallest?
  What's a shape with six sides called?
  What tree do acorns grow on?
  Who is Winnie the Pooh's sad donkey friend?
  What do bees drink from flowers?
  Which dinosaur had three horns on its face?
  What's the biggest animal that's alive?
  Who built the big boat for all the animals in the Bible?
  How many colours are in a rainbow?
  What's the hot runny stuff that comes out of volcanoes?
  What do you call a baby goat?
  Who wrote The Gruffalo?
  Which country has the pyramids and the Sphinx?
  What's it called when animals sleep all winter?
  What do fish use to breathe?
  What's Cinderella's coach made out of?
  Which is the biggest ocean?
  What do you call a group of lions?
  What town was baby Jesus born in?
  How many legs do ants have?
  What's the water round a castle called?
  Which bird lays the biggest eggs?
  What grows on Pinocchio when he tells lies?
  What's inside a camel's hump?
  Who was the first person to walk on the moon?
  What do you call animals that only eat plants?
  What's the case called that a caterpillar is in before it's a butterfly?
  Which planet is closest to the sun?
  What's the name of the fairy in Peter Pan?
  How many days are in a leap year?
  What's a beaver's house called?
  What do you call the person who waves the stick at the orchestra?
  Which continent do emperor penguins live on?
  What's the bone that keeps my brain safe?
  Who wrote Charlie and the Chocolate Factory?
  What do you call animals that come out at night?
  What's the only furry animal that can really fly?
  How many baby teeth do children get?
  What colour is an emerald?
  Which forest does Robin Hood live in?
  What's a squirrel's nest called?
  What makes things fall down when I drop them?
  What's the Japanese paper folding called?
  Who was the giant that David beat with a stone?
  What part of a plant sucks up water from the soil?
  What's the name of our galaxy?
  What do you call a scientist who digs up dinosaurs?
  How many sides has a stop sign got?
  What's the lizard that changes colour and has swivelly eyes?
  What's the third little pig's house made of?
  What's a baby swan called?
  Which way does the sun come up?
  What are elephants' tusks made of?
  What's the biggest mountain in the whole world?
  What is the main thing glass is made from?
  Who wrote The Very Hungry Caterpillar?
  What animal is on the flag of Wales?
  What's a number called if you can't share it equally into two whole numbers?
  What do you call the holes all over the moon?
  What's it called when plants make food from sunlight?
  What year was the Battle of Hastings?
  Which street did the Great Fire of London start in?
  What's the top number in a fraction called?
  What was ancient Egyptian picture writing called?
  What temperature does water boil at?
  Who painted the Mona Lisa?
  What's the holy book of Islam?
  What's the longest river in South America?
  What is it called when water vapour turns back into liquid?
  Who found Tutankhamun's tomb?
  What do you call an angle smaller than ninety degrees?
  What's the name of the lion in the Narnia books?
  What's the imaginary line round the middle of the Earth?
  How many wives did Henry the Eighth have?
  What's the Hindu festival of lights?
  Which instrument is the biggest and lowest in the brass family?
  Who was the queen of the Iceni who fought the Romans?
  What do you call animals without a backbone?
  What's the distance all the way round a circle called?
  Who was king of the Greek gods?
  What's the capital of Australia?
  Which force slows things down when they rub together?
  Who was called the Lady with the Lamp?
  What's a word that sounds like its noise, like bang or sizzle?
  Who painted The Starry Night?
  What's the building where Jewish people go to worship?
  What were the Vikings' fighting boats called?
  What green stuff in leaves soaks up the light?
  What does forte mean in music?
  What's the largest hot desert?
  Who got caught with the gunpowder under Parliament?
  What's a triangle with all three sides the same called?
  What is the pig called in Charlotte's Web?
  What's the longest bone in the body?
  Which Roman emperor built a wall across the north of England?
  What do you call a small river that joins a bigger one?
  In which month of the Islamic calendar do Muslims fast?
  What instrument measures air pressure?
  Who was the first president of the United States?
  Which monster lived in the labyrinth on Crete?
  What do you call the number that comes up most often in a list?
  What colour is opposite blue on the painter's colour wheel?
  What did the Egyptians make their paper from?
  What do you call trees that lose their leaves in autumn?
  Which country is the biggest by area?
  How many lines are there on a music stave?
  Who kept a diary while hiding in a secret annexe in Amsterdam?
  What's the coloured part of the eye called?
  What's the Roman numeral for fifty?
  Which Hindu god has an elephant's head?
  Who wrote Alice in Wonderland?
  What kind of rock forms when lava cools?
  Which ship took the Pilgrims to America in 1620?
  What's the word for two lines that stay the same distance apart and never meet?
  What do you call a picture made from lots of tiny tiles?
  Which mountain range runs down the west of South America?
  Who wouldn't give up her bus seat in Montgomery in December 1955?
  What's it called when you compare things using like or as?
  Who composed Peter and the Wolf?
  What is the most common gas in the air?
  What was King Arthur's sword called?
  What do you use to measure angles in maths?
  Who was the first person in space?
  Which city do Muslims face when they pray?
  What's the chemical symbol for gold?
  Which part of a cell releases energy in respiration?
  Which king agreed to Magna Carta in 1215?
  What's the longest side of a right-angled triangle called?
  What family does Juliet belong to in Shakespeare's play?
  What unit is force measured in?
  What was the Aztec capital called?
  What's a big bend in a river called?
  Who painted the ceiling of the Sistine Chapel?
  Who founded Sikhism?
  What's the pH of pure water?
  Which general took elephants over the Alps?
  How many lines does a sonnet have?
  Which metal is liquid at room temperature?
  Who composed The Four Seasons?
  What do you call a number that only divides by one and itself?
  What's the layer of the Earth just under the crust?
  What year did the French Revolution start?
  Who was Scrooge's dead business partner?
  What's it called when light bends going into water?
  Who brought the movable type printing press to Europe?
  What's the capital of Argentina?
  What colour does blue litmus paper go in acid?
  What was the Buddha's name before he was enlightened?
  Who painted The Scream?
  Which blood vessels carry blood away from the heart?
  Who was the first Roman emperor?
  What do you call a quadrilateral with only one pair of parallel sides?
  Who wrote Treasure Island?
  What's the lightest element?
  Which city was the first atomic bomb dropped on?
  What's the name of the supercontinent from when all the land was joined up?
  What's the highest female singing voice?
  Which particle in an atom has a negative charge?
  What ship did Darwin sail to the Galápagos on?
  How many degrees do the angles in a triangle have altogether?
  Who was the one-eyed giant that Odysseus blinded?
  What's the male part of a flower called?
  Which disciple betrayed Jesus?
  What's the point on the surface right above where an earthquake starts?
  Who gave the I Have a Dream speech?
  Which artist painted the melting clocks?
  What's it called when a solid turns straight into a gas?
  Who founded the Mongol Empire?
  What do you call the middle value when the numbers are in order?
  What's the Italian word in music for gradually getting louder?
  Which muscle under the lungs helps you breathe?
  What's the largest lake in Africa?
  Who wrote Frankenstein?
  Which rock does limestone turn into under heat and pressure?
  Who led the Salt March in India?
  Which Jewish festival remembers the escape from Egypt?
  What gas turns limewater cloudy?
  Which Greek city was famous for training boys as soldiers from age seven?
  How many faces does a dodecahedron have?
  What kind of Japanese poem has seventeen syllables?
  Which planet spins tipped over on its side?
  Who did all those paintings of water lilies?
  Which stone helped people work out how to read hieroglyphs?
  What is the line of zero degrees longitude called?
  Which instrument plays the note an orchestra tunes to?
  What two metals is bronze made of?
  Who was the US president during the American Civil War?
  Which tropic is north of the equator?
  What do you call the answer when you multiply numbers?
  What's the unit of electrical resistance?
  Whose assassination set off the First World War?
  Who kills Macbeth?
  What type of cell division makes gametes?
  What's the part under the square root in the quadratic formula called?
  What's the atomic number of carbon?
  Which treaty made Germany pay reparations in 1919?
  Which art movement did Picasso and Braque start?
  How many chromosomes are in a normal human body cell?
  Who's the lawyer father in To Kill a Mockingbird?
  What kind of bond is it when atoms share electrons?
  Who led the Bolsheviks in the October Revolution?
  What kind of lake forms when a meander gets cut off?
  Who wrote the Ninety-five Theses?
  Which clef does the viola usually read?
  What's the name for water moving through a partially permeable membrane?
  Which pig stands for Stalin in Animal Farm?
  What do you call a straight line that touches a circle at just one point?
  Who put together the first widely accepted periodic table?
  Which Soviet leader faced Kennedy in the Cuban Missile Crisis?
  What's the lowest layer of the atmosphere?
  Who made the print called The Great Wave off Kanagawa?
  Which enzyme in saliva breaks down starch?
  Who wrote Dulce et Decorum Est?
  What do you call atoms of the same element with different numbers of neutrons?
  What's the Islamic pillar about giving to charity called?
  Which empire captured Constantinople in 1453?
  What shape is the graph of a quadratic?
  How fast does light travel in a vacuum?
  What's it called when a line of poetry runs on into the next without a pause?
  Which tubes carry water up a plant's stem?
  Who composed The Rite of Spring?
  Which Spanish conquistador conquered the Incas?
  What's the name for a plate boundary where two plates slide past each other?
  Which monk worked out inheritance using pea plants?
  Who has his glasses used to light the fire in Lord of the Flies?
  What do you call a number that can't be written as a fraction, like pi?
  What's the name of the industrial process for making ammonia?
  Which Mexican artist is famous for self-portraits with joined eyebrows?
  What was the system of racial segregation in South Africa called?
  Which base pairs with adenine in DNA?
  What language were the Hindu Vedas composed in?
  What's the relative minor of C major?
  What's the name for the energy something has because it's moving?
  Who wrote An Inspector Calls?
  Which ruler of Mali was famous for taking loads of gold on his pilgrimage?
  What's the name of the sequence where each number is the two before it added up?
  What's the gap between two nerve cells called?
  Which strait separates Alaska from Russia?
  What's the painting style made of lots of little dots, like Seurat did?
  Which Greek philosopher taught Alexander the Great?
  What's the main ore of aluminium?
  What's the speech called when a character alone on stage says their thoughts aloud?
  What's the holiest day in Judaism, the Day of Atonement, called in Hebrew?
  Which kind of radiation is made of two protons and two neutrons?
  What was Roosevelt's programme for getting out of the Depression called?
  What do you call a quantity that has both size and direction?
  What's it called when violinists pluck the strings?
  What are the tiny air sacs in the lungs called?
  Who wrote Things Fall Apart?
  What do you call the rocks and debris a glacier leaves in ridges?
  Which country does Paddington Bear come from?
  What's the name of the Norse god of thunder?
  Which scale measures how hard minerals are by scratching them?
  Who painted Girl with a Pearl Earring?
