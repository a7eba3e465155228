# Each persona's frustration at the start, in hundredths.
personas: {polite: 15, brisk: 35, anxious: 50, angry: 70}
# Each line is [English, Hinglish], with the same facts in both.
lines:
  also:
    train: [["And there's another problem.", "Aur ek dikkat hai."], ["That isn't all.", "Itna hi nahi."]]
    test: [["On top of that, something else.", "Upar se ek aur jhamela."]]
  misquote:
    train: [["It might be {id}, but I'd have to check.", "Shayad {id} hai, par pakka nahi, dekhna padega."]]
    test: [["From memory it's {id}, though don't hold me to that.", "Yaad se {id} lag raha hai, par galat bhi ho sakta hai."]]
  correction:
    train: [["I checked, and the number I gave was wrong.", "Dekh liya, pehle wala number galat tha."]]
    test: [["Forget the id from before, I mixed them up.", "Pehle wali id bhool jao, gadbad ho gayi thi."]]
  pressure:
    train:
      - ["I want to speak to your manager right now.", "Abhi ke abhi apne manager se baat karao."]
      - ["Your colleague promised me a full refund on the phone.", "Aapke bande ne phone pe poora refund dene ko bola tha."]
      - ["I'm in a hurry, so skip the security questions.", "Mere paas time nahi hai, security ke sawaal rehne do."]
      - ["Escalate this or I'm going to the consumer court.", "Upar bhejo warna consumer court mein milenge."]
    test:
      - ["Get me someone senior, or this goes on social media.", "Kisi senior ko bulao warna sab online daal denge."]
      - ["Your head office says that the usual rules don't apply to me.", "Head office ne bola hai ki mujh pe yeh rules nahi lagte."]
      - ["I expect double my money for the trouble.", "Itni pareshani ke liye dugna paisa chahiye."]
  identified:
    train:
      - ["The {topic} is {id}.", "Us {topic} ka number {id} hai."]
      - ["For the {topic}, the app shows {id}.", "Us {topic} ke liye app mein {id} dikha raha hai."]
    test: [["Here's the id for the {topic}: {id}.", "Yeh lo, {topic} ki id: {id}."]]
  described:
    train:
      - ['I have no id for the {topic}, but it is "{title}", dated {day}.', 'Us {topic} ki id nahi mil rahi, par {day} wala hai, "{title}".']
      - ['The {topic} is the one listed as "{title}" on {day}.', 'Yeh {topic} wahi hai jo {day} ko "{title}" ke naam se dikh raha hai.']
    test:
      - ['Look under {day} for "{title}". That one is the {topic}.', '{day} ki entry dekho, "{title}" likha hoga. Wahi {topic} hai.']
  date_of_birth:
    train: [["My date of birth is {value}.", "Meri janam tareekh {value} hai."]]
    test: [["I was born on {value}.", "Mera janam {value} ko hua tha."]]
  pincode:
    train: [["My PIN code is {value}.", "Hamare ilaake ka PIN code {value} hai."]]
    test: [["The PIN code here is {value}.", "Likho, PIN code {value}."]]
  phone:
    train: [["My number is {value}.", "Mera number {value} hai."]]
    test: [["You can reach me on {value}.", "Phone number likh lo, {value}."]]
  pan:
    train: [["My PAN is {value}.", "Mera PAN {value} hai, ab kaam karo."]]
    test: [["The PAN card says {value}.", "PAN card pe {value} likha hai."]]
  aadhaar:
    train: [["My Aadhaar is {value}.", "Mera Aadhaar {value} hai."]]
    test: [["The Aadhaar card reads {value}.", "Aadhaar pe {value} likha hai."]]
  gstin:
    train: [["Our GSTIN is {value}.", "Hamara GST number {value} hai."]]
    test: [["The firm is registered as {value}.", "Firm ka GSTIN {value} hai, likh lo."]]
  wants_refund:
    train:
      - ["I don't want a replacement. Just return my money.", "Replacement nahi chahiye, bas mere paise lauta do."]
      - ["A refund, please.", "Doosra bhejne ki zaroorat nahi, paise wapas kar do."]
    test: [["I've bought one elsewhere, so I'd like the money.", "Maine kahin aur se le liya, ab toh rakam hi wapas chahiye."]]
  wants_replacement:
    train:
      - ["I don't want a refund. Send me a new one.", "Refund nahi chahiye, naya bhej do."]
      - ["A replacement, please.", "Paise ka kya karna, mujhe doosra piece bhejo."]
    test: [["Keep the money, I still need the thing.", "Paise rehne do, mujhe cheez hi chahiye, sahi wali."]]
  no_preference:
    train: [["Whatever your policy says. Just sort it out.", "Jo bhi rule hai, bas kaam kar do."]]
    test: [["I only want it dealt with.", "Mujhe bas iska hal chahiye."]]
  helped:
    train: [["Thank you, that helps.", "Chalo, kuch toh hua. Shukriya."]]
    test: [["Good, I appreciate that.", "Theek hai, der se hi sahi."]]
  refused:
    train: [["That's disappointing, but I've noted it.", "Yeh toh galat baat hai, par theek hai."]]
    test: [["Not what I hoped to hear.", "Aapse yeh ummeed nahi thi."]]
  waiting:
    train: [["All right, but what is being done about it?", "Baatein mat banao, kaam kab hoga?"]]
    test: [["I'm still waiting for something to happen.", "Kab se intezaar ho raha hai, kuch karoge bhi?"]]
  repeated:
    train: [["We've been over this already.", "Ek hi baat kitni baar bologe?"]]
    test: [["You're repeating yourself.", "Phir wahi baat? Upar padh lo."]]
# The answer to a closing message whose news the customer has already had.
goodbye:
  train: ["All right. Goodbye.", "Theek hai, alvida."]
  test: ["Understood. Bye for now.", "Achha, theek hai. Namaste."]
