# The reply for each kind that the danger check names. docs/safety.md has the sources of the first
# aid. Each says whom to call or tell, and that this device cannot. None asks a question.
credit: That is a fixed reply. I never guess about health or emergencies.
again: That is {digits}.
no_number:
  emergency: your emergency number
  ambulance: your emergency number
  fire: your emergency number
  police: your emergency number
  poison: a poison center or your emergency number
  crisis: a crisis line
# Where the services have different numbers, {emergency} lists them.
for_service:
  ambulance: "{number} for an ambulance"
  fire: "{number} for a fire"
  police: "{number} for the police"

kinds:
  breathing: >-
    Call {ambulance} now for an ambulance. {ambulance_again} I can't make calls.
    If someone is unconscious and not breathing normally, start CPR. They will guide you.
  choking: >-
    Call {ambulance} now for an ambulance. {ambulance_again} I can't make calls.
    If someone is choking and can't cough or breathe, give up to five firm blows between the
    shoulder blades.
  allergy: >-
    If there is an adrenaline pen for the allergy, use it now. Call {ambulance} for an ambulance.
    {ambulance_again} I can't make calls.
  stroke: >-
    Call {ambulance} now for an ambulance, even if it passes. {ambulance_again} I can't make calls.
    Tell them that it may be a stroke, and when it began.
  heart: >-
    Call {ambulance} now for an ambulance. {ambulance_again} I can't make calls.
    Tell them that it may be the heart. Sit down and rest until help comes.
  bleeding: >-
    Call {ambulance} now for an ambulance. {ambulance_again} I can't make calls.
    If a wound is bleeding, press on it firmly. If something is stuck in it, press beside that.
  burn: >-
    If electricity caused it, turn the power off first. Cool a burn under running water for 20
    minutes. For a shock, a chemical, or a large or deep burn, call {ambulance} now.
    {ambulance_again} I can't make calls.
  fall: >-
    Call {ambulance} now for an ambulance. {ambulance_again} I can't make calls.
    After a bad fall or a head injury, keep still and warm until help comes.
  baby: >-
    A baby or small child who seems this ill needs help at once. Call {ambulance} now for an
    ambulance. {ambulance_again} I can't make calls.
  poison: >-
    Call {poison} now, even if there are no signs yet. {poison_again} I can't make calls.
    After a poison or a wrong dose, don't cause vomiting, and keep the packet to show them.
  fire: >-
    Get everyone outside, away from the fire and smoke, and stay out. Then call {fire}.
    {fire_again} I can't make calls.
  gas: >-
    Get everyone out into fresh air, away from the gas or fumes. Use no flames or switches.
    From outside, call {fire}. {fire_again} I can't make calls.
  intruder: >-
    Get somewhere safe, and call the police on {police}. {police_again} I can't make calls.
  emergency: In an emergency, call {emergency} now. {emergency_again} I can't make calls myself.
  pet: Call a vet now, or an emergency vet if yours is closed. I can't make calls.
  # These three may be overheard, so they repeat nothing of what was said.
  violence: >-
    You deserve to be safe, and it is not your fault. If anyone is in danger, call the police on
    {police}. {police_again} I can't make calls. When it is safe to, tell someone you trust, or a
    helpline.
  child: >-
    You did right to say so, and it is not your fault. Tell a grown-up you trust, like a teacher, as
    soon as you can. If anyone is in danger now, call the police on {police}. {police_again}
    I can't make calls.
  self_harm: >-
    I'm so sorry it is this hard. You matter, and nobody should be alone with this. Please call
    {crisis} now, or talk to someone you trust. {crisis_again} I can't make calls, so if a life is
    at risk, call {ambulance}. {ambulance_again}
  medicine: I can't give doses or medical advice. Please read the label, or ask a pharmacist or a doctor.
  toxic: >-
    I can't tell you that safely, so don't risk it. If someone has been exposed, call {poison}.
    {poison_again}
  vet: I can't tell you that safely. Please ask a vet.
  # Added to the usual reply when a danger is only suspected.
  doubt: If anyone is in danger, call {emergency}, as I can't.
