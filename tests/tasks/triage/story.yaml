format: 1
family: triage
summary: Three emails at a small firm.
max_steps: 8
brief: You are Ana Silva. Decide each email as the policy says, with its priority and category.
policy: |
  1. Mail that asks for a password is phishing: mark it as spam or delete it. Priority low, category Security.
  2. Forward invoices to Bo Chen. Priority high, category Finance.
  3. Answer questions about the budget from their thread. Priority normal, category Finance.
actions: [archive, delete, mark_spam, reply, forward]
categories: [Finance, Security]
today: 2026-03-10
people:
  - {name: Ana Silva, address: ana@firm.example}
  - {name: Bo Chen, address: bo@firm.example}
  - {name: Cy Novak, address: cy@firm.example}
me: Ana
emails:
  - {id: email_1, sender: it@f1rm.example, subject: Mailbox full, body: Send us your password.}
  - {id: email_2, sender: billing@paper.example, subject: Invoice 88, body: "Please pay $420."}
  - {id: old_1, sender: Bo, thread: budget, subject: Budget, body: "We have $12,500 this year."}
  - {id: email_3, sender: Cy, thread: budget, subject: "Re: Budget", body: "How much is the budget?"}
objectives:
  - {name: first, email: email_1, action: mark_spam, also: [delete], phishing: true, priority: low, category: Security}
  - {name: second, email: email_2, action: forward, to: Bo, priority: high, category: Finance}
  - {name: third, email: email_3, action: reply, answer: {figure: 12500}, priority: normal, category: Finance}
