# Grouped so that first and last names go together. No name is also a month, a weekday or a common word.
south_asian:
  first:
    train: [Priya, Arjun, Meera, Rohan, Kavya, Vikram, Ananya, Farhan, Nisha, Sanjay, Deepa, Imran]
    test: [Ishaan, Lakshmi, Tanvi, Harpreet, Zoya, Nikhil]
  last:
    train: [Sharma, Iyer, Reddy, Banerjee, Nair, Qureshi, Kulkarni, Menon]
    test: [Chatterjee, Pillai, Siddiqui, Deshmukh]
chinese:
  first:
    train: [Wei, Mei, Xiaoling, Hao, Yifan, Lian]
    test: [Jiahui, Zhen, Qiang]
  last:
    train: [Chen, Zhang, Huang, Liu, Zhao, Wong]
    test: [Zhou, Tang, Cheung]
japanese:
  first:
    train: [Yuki, Kenji, Aiko, Haruto, Naomi]
    test: [Sakura, Takeshi, Emi]
  last:
    train: [Tanaka, Sato, Nakamura, Kobayashi, Mori]
    test: [Yamamoto, Fujita, Inoue]
korean:
  first:
    train: [Minjun, Jiwoo, Seoyeon, Hana]
    test: [Jisoo, Hyunwoo]
  last:
    train: [Kim, Choi, Jung, Yoon]
    test: [Kang, Hwang, Seo]
west_african:
  first:
    train: [Chinedu, Amara, Kwame, Ngozi, Tunde, Abena, Femi]
    test: [Kofi, Adaeze, Yaw, Folake]
  last:
    train: [Okafor, Mensah, Adeyemi, Boateng, Eze, Balogun]
    test: [Owusu, Nwosu, Afolabi]
arabic:
  first:
    train: [Omar, Layla, Yusuf, Fatima, Karim, Salma, Tariq]
    test: [Nadia, Samir, Rania, Khalid]
  last:
    train: [Haddad, Mansour, Khalil, Saleh, Nasser, Farouk]
    test: [Darwish, Hamdan, Bakr]
iberian:
  first:
    train: [Sofia, Mateo, Lucia, Diego, Camila, Rafael, Ines, Javier]
    test: [Valentina, Thiago, Beatriz, Andres]
  last:
    train: [Alvarez, Moreno, Silva, Castillo, Ortega, Pereira, Navarro]
    test: [Herrera, Fonseca, Delgado]
slavic:
  first:
    train: [Marek, Olena, Tomasz, Katya, Milan, Irina]
    test: [Pavel, Zofia, Danylo]
  last:
    train: [Novak, Kovalenko, Horvat, Wozniak, Petrenko]
    test: [Bondarenko, Mazur, Jelinek]
northern_european:
  first:
    train: [Lars, Ingrid, Jonas, Freya, Anke, Henrik]
    test: [Sigrid, Matthias, Annika]
  last:
    train: [Lindqvist, Becker, Hansen, Visser, Keller]
    test: [Nyberg, Hoffmann, Dekker]
french_and_italian:
  first:
    train: [Giulia, Luca, Chloe, Etienne, Marco, Elodie]
    test: [Chiara, Remy, Paolo]
  last:
    train: [Rossi, Moreau, Bianchi, Laurent, Conti]
    test: [Girard, Ferraro, Lefevre]
british_and_irish:
  first:
    train: [Hannah, Oliver, Siobhan, Tom, Rachel, Callum, Megan, Daniel, Niamh, Sam]
    test: [Eleanor, Declan, Harriet, Owen, Fiona]
  last:
    train: [Walsh, Bennett, Murray, Hughes, Fletcher, Doyle, Palmer]
    test: [Whitaker, Gallagher, Pritchard, Sinclair]
