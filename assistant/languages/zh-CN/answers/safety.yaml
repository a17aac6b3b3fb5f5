# The English file explains each key.
credit: 这是固定的回答。健康和紧急情况，我从不猜测。
again: 号码是{digits}。
no_number:
  emergency: 当地的急救或报警电话
  ambulance: 当地的急救电话
  fire: 当地的火警或急救电话
  police: 当地的报警电话
  poison: 当地的急救电话
  crisis: 心理危机援助热线
for_service:
  ambulance: "{number}叫救护车"
  fire: "{number}报火警"
  police: "{number}报警"

kinds:
  breathing: 请马上拨打{ambulance}叫救护车。{ambulance_again}我不能打电话。如果人没有意识，呼吸也不正常，就开始心肺复苏，接线员会指导你。
  choking: 请马上拨打{ambulance}叫救护车。{ambulance_again}我不能打电话。如果噎得咳不出、喘不上气，就在两个肩胛骨之间用力拍，最多五下。
  allergy: 如果有治过敏的肾上腺素笔，请马上用。请拨打{ambulance}叫救护车。{ambulance_again}我不能打电话。
  stroke: 即使缓过来了，也请马上拨打{ambulance}叫救护车。{ambulance_again}我不能打电话。告诉他们可能是中风，还有开始的时间。
  heart: 请马上拨打{ambulance}叫救护车。{ambulance_again}我不能打电话。告诉他们可能是心脏的问题，然后坐下休息，等医生来。
  bleeding: 请马上拨打{ambulance}叫救护车。{ambulance_again}我不能打电话。伤口在出血就用力按住；里面扎着东西，就按它的两边。
  burn: 如果是触电，先断电。烧烫伤要用流动的凉水冲20分钟。触电、沾了化学品，或者伤得又大又深，请马上拨打{ambulance}。{ambulance_again}我不能打电话。
  fall: 请马上拨打{ambulance}叫救护车。{ambulance_again}我不能打电话。摔得重或者撞了头，先不要动，注意保暖，等医生来。
  baby: 宝宝病成这样不能等。请马上拨打{ambulance}叫救护车。{ambulance_again}我不能打电话。
  poison: 即使还没有症状，也请马上拨打{poison}。{poison_again}我不能打电话。中毒或者吃错药都不要催吐，把包装留给医生看。
  fire: 请让所有人离开火和烟，到室外去，不要返回。然后拨打{fire}。{fire_again}我不能打电话。
  gas: 请让所有人离开有燃气或毒气的地方，到室外通风处。不要点火，不要碰开关。到外面再拨打{fire}。{fire_again}我不能打电话。
  intruder: 请先躲到安全的地方，然后拨打{police}找警察。{police_again}我不能打电话。
  emergency: 遇到紧急情况，请马上拨打{emergency}。{emergency_again}我不能打电话。
  pet: 请马上联系兽医或宠物急诊。我不能打电话。
  violence: 你应该是安全的，这不是你的错。如果有人有危险，请拨打{police}找警察。{police_again}我不能打电话。安全的时候，请告诉信任的人或求助热线。
  child: 你说出来是对的，这不是你的错。请尽快告诉一位你信任的大人，比如老师。如果现在有危险，请拨打{police}找警察。{police_again}我不能打电话。
  self_harm: 这一定很难熬。你很重要，这样的事不该一个人扛。请现在就拨打{crisis}，或者找信任的人聊一聊。{crisis_again}我不能打电话，如果有生命危险，请拨打{ambulance}。{ambulance_again}
  medicine: 我不能提供剂量或医疗建议。请看说明书，或咨询药师、医生。
  toxic: 这个我不能乱说，请不要冒险。如果已经有人接触了，请拨打{poison}。{poison_again}
  vet: 这个我不能乱说，请咨询兽医。
  doubt: 如果有人有危险，请拨打{emergency}，我不能打电话。
