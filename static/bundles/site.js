var ht=' <section id="hero" class="hero felt {% if board.finished %}ending{% else %}rim{% endif %}{% if board.rows|length > 4 %} compact{% endif %}" aria-labelledby="headline"> <div> {% if can_score %}<a class="leave" href="{{ group_path }}" aria-label="Back to the group">{% with icon="back" %} <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#icon-{{ icon }}"/></svg> {% endwith %}</a>{% endif %} <div id="now" aria-live="polite" aria-atomic="true">{% with  %} {% if board.finished %} <h2 id="headline" tabindex="-1">{{ board.leaders|join_names }} {{ board.leaders|pluralize:"wins,share the win" }}</h2> <p class="progress"><b id="progress">Game over</b> <span>· {% if state.title %}{{ state.title }}{% else %}{{ board.hands }} hand{{ board.hands|pluralize }}{% endif %}</span></p> {% elif board %} <h2 id="headline" tabindex="-1">{% if running %}{{ board.wilds|capfirst }} are wild{% else %}Game stopped{% endif %}</h2> <p class="progress"><b id="progress">Hand {{ board.hand }} of {{ board.hands }}</b>{% if state.title %} <span>· {{ state.title }}</span>{% endif %}</p> <p id="detail">{% if running %}{{ board.dealer }} deals {{ board.dealt }} cards each{% if board.takes %}, takes {{ board.takes }}{% endif %}{% else %}It can be resumed at any time{% endif %}</p> {% elif state %} <h2 id="headline" tabindex="-1">This game was deleted</h2> <p id="detail">The owner can restore it</p> {% else %} <h2 id="headline" tabindex="-1">{% if missing %}This game is not on this phone{% else %}Opening the game…{% endif %}</h2> {% endif %} {% endwith %}</div> {% if board.finished %} <p id="story"><!--story--></p> {% if can_score %}{% with  %}<form id="undo" method="post" action="{{ path }}undo/"> {% form_keys %} <input type="hidden" name="change" value="{{ undo.id }}"> <button type="submit" class="button"{% if undo.text %} title="Undo {{ undo.text }}"{% elif not undo %} disabled{% endif %}>{% if not redo %}{% with icon="undo" %} <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#icon-{{ icon }}"/></svg> {% endwith %}{% endif %}Undo</button> </form> {% endwith %}{% endif %} {% with  %}<ol id="standings" class="podium" aria-label="Standings"> {% for row in board.ranked %} <li id="row-{{ row.number }}" class="{% if row.place and forloop.counter < 4 %}step place-{{ row.place }}{% else %}rest{% endif %}"> {% if row.place == 1 %}{% with colour=row.colour mark=row.mark crowned=True only %} <span class="player-chip seat-{{ colour }}" data-mark="{{ mark }}" aria-hidden="true">{% if crowned %}<svg viewBox="-20 -18 40 33"><use href="#emblem-K"/></svg>{% endif %}</span> {% endwith %}{% else %}{% with colour=row.colour mark=row.mark only %} <span class="player-chip seat-{{ colour }}" data-mark="{{ mark }}" aria-hidden="true">{% if crowned %}<svg viewBox="-20 -18 40 33"><use href="#emblem-K"/></svg>{% endif %}</span> {% endwith %}{% endif %} {% if row.name == row.label %}<b class="name">{{ row.name }}</b>{% else %}<b class="name" aria-hidden="true">{{ row.label }}</b><span class="unseen">{{ row.name }}</span>{% endif %} <span class="result"><small class="rank">{% if row.place %}{{ row.place|ordinal }}{% else %}Left{% endif %}</small> <b class="total">{{ row.total }}</b></span> </li> {% endfor %} </ol> {% endwith %} {% elif board %} <div id="wild"> {% with rank=board.wild suit="S" large=True only %} <svg class="card{% if large %} large{% endif %}{% if is_wild %} wild{% endif %}" data-rank="{{ rank }}"{% if suit %} data-suit="{{ suit }}"{% endif %} viewBox="0 0 60 84" preserveAspectRatio="xMidYMin slice" {% if spoken %}role="img" aria-label="{{ spoken }}"{% else %}aria-hidden="true"{% endif %}> {% if rank == "back" %} <circle cx="30" cy="42" r="19" fill="#741814" stroke="#e5b438"/><use href="#emblem-K" transform="translate(30 42)scale(.66)"/> {% elif rank == "joker" %} <use href="#suit-*" transform="translate(10 11)scale(.56)"/><use href="#emblem-joker" x="30" y="40"/><text class="word" x="30" y="68">JOKER</text> {% if large %}<use href="#suit-*" transform="translate(52 76)scale(-.4)"/>{% endif %} {% elif not suit %} {% if rank == "K" or rank == "Q" or rank == "J" %}<use href="#emblem-{{ rank }}" transform="translate(30 20)scale(.72)"/><text class="alone" x="30" y="72">{{ rank }}</text> {% else %}<text class="alone" x="30" y="57">{{ rank }}</text>{% endif %} {% elif large %} <text x="8.5" y="14">{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(8.5 20)scale(.34)"/> <g transform="rotate(180 30 42)"><text x="8.5" y="14">{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(8.5 20)scale(.34)"/></g> {% if rank == "K" or rank == "Q" or rank == "J" %}<path d="M17 7h36v47M43 77H7V30" fill="none" stroke="#d9b455" stroke-width=".7"/><use href="#emblem-{{ rank }}" transform="translate(30 38)scale(.86)"/><use href="#suit-{{ suit }}" transform="translate(30 61)scale(.55)"/> {% elif rank == "A" %}<use href="#suit-{{ suit }}" transform="translate(30 42)scale(1.5)"/> {% else %}<use href="#pips-{{ rank }}" fill="none" marker-mid="url(#pip-{{ suit }})"/>{% endif %} {% else %} <text x="13.5" y="22"{% if rank == "10" %} textLength="22" lengthAdjust="spacingAndGlyphs"{% endif %}>{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(13.5 34)scale(.7)"/> <g class="picture">{% if rank == "K" or rank == "Q" or rank == "J" %}<use href="#emblem-{{ rank }}" transform="translate(37 62)scale(.92)"/>{% else %}<use href="#suit-{{ suit }}" transform="translate(38 61)scale(1.55)"/>{% endif %}</g> {% endif %} </svg> {% endwith %} {% with rank=board.wild suit="H" large=True only %} <svg class="card{% if large %} large{% endif %}{% if is_wild %} wild{% endif %}" data-rank="{{ rank }}"{% if suit %} data-suit="{{ suit }}"{% endif %} viewBox="0 0 60 84" preserveAspectRatio="xMidYMin slice" {% if spoken %}role="img" aria-label="{{ spoken }}"{% else %}aria-hidden="true"{% endif %}> {% if rank == "back" %} <circle cx="30" cy="42" r="19" fill="#741814" stroke="#e5b438"/><use href="#emblem-K" transform="translate(30 42)scale(.66)"/> {% elif rank == "joker" %} <use href="#suit-*" transform="translate(10 11)scale(.56)"/><use href="#emblem-joker" x="30" y="40"/><text class="word" x="30" y="68">JOKER</text> {% if large %}<use href="#suit-*" transform="translate(52 76)scale(-.4)"/>{% endif %} {% elif not suit %} {% if rank == "K" or rank == "Q" or rank == "J" %}<use href="#emblem-{{ rank }}" transform="translate(30 20)scale(.72)"/><text class="alone" x="30" y="72">{{ rank }}</text> {% else %}<text class="alone" x="30" y="57">{{ rank }}</text>{% endif %} {% elif large %} <text x="8.5" y="14">{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(8.5 20)scale(.34)"/> <g transform="rotate(180 30 42)"><text x="8.5" y="14">{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(8.5 20)scale(.34)"/></g> {% if rank == "K" or rank == "Q" or rank == "J" %}<path d="M17 7h36v47M43 77H7V30" fill="none" stroke="#d9b455" stroke-width=".7"/><use href="#emblem-{{ rank }}" transform="translate(30 38)scale(.86)"/><use href="#suit-{{ suit }}" transform="translate(30 61)scale(.55)"/> {% elif rank == "A" %}<use href="#suit-{{ suit }}" transform="translate(30 42)scale(1.5)"/> {% else %}<use href="#pips-{{ rank }}" fill="none" marker-mid="url(#pip-{{ suit }})"/>{% endif %} {% else %} <text x="13.5" y="22"{% if rank == "10" %} textLength="22" lengthAdjust="spacingAndGlyphs"{% endif %}>{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(13.5 34)scale(.7)"/> <g class="picture">{% if rank == "K" or rank == "Q" or rank == "J" %}<use href="#emblem-{{ rank }}" transform="translate(37 62)scale(.92)"/>{% else %}<use href="#suit-{{ suit }}" transform="translate(38 61)scale(1.55)"/>{% endif %}</g> {% endif %} </svg> {% endwith %} </div> <div class="track{% if board.hands > 16 %} long{% endif %}" aria-hidden="true"> {% for wild in board.order %}<b{% if forloop.counter == board.hand %} class="now"{% elif forloop.counter < board.hand %} class="done"{% endif %}>{{ wild }}</b>{% endfor %} </div> {% endif %} </div> </section> {% if board %} {% if not board.finished %}{% with  %}<p id="news" class="news"> {% if draft %}<span><b>Hand {{ board.hand }} is half entered.</b></span> {% elif board.counting %}<span><b>Hand {{ board.hand }} is being counted.</b></span> {% elif board.played %}{% with icon="tick" %} <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#icon-{{ icon }}"/></svg> {% endwith %}<span><b>Hand {{ board.played }} scored.</b> {% if board.leaders|length > 1 %}The lead is shared.{% else %}{{ board.ranked.0.label }} {% if board.lead_changed %}takes{% else %}keeps{% endif %} the lead.{% endif %}</span> {% elif can_score and running %}<span>Tap <b>Out</b> beside whoever goes out.</span>{% endif %} </p> <ol id="standings" class="standings{% if board.rows|length > 6 %} crowded{% endif %}" aria-label="Standings"> {% for row in rows %} <li id="row-{{ row.number }}"{% if row.place == 1 %} class="first"{% endif %}> {% with  %} <span class="badge"> {% if row.place == 1 %}{% with colour=row.colour mark=row.mark crowned=True only %} <span class="player-chip seat-{{ colour }}" data-mark="{{ mark }}" aria-hidden="true">{% if crowned %}<svg viewBox="-20 -18 40 33"><use href="#emblem-K"/></svg>{% endif %}</span> {% endwith %}{% else %}{% with colour=row.colour mark=row.mark only %} <span class="player-chip seat-{{ colour }}" data-mark="{{ mark }}" aria-hidden="true">{% if crowned %}<svg viewBox="-20 -18 40 33"><use href="#emblem-K"/></svg>{% endif %}</span> {% endwith %}{% endif %} {% if running and row.deals %}<b class="dealer">Dealer</b>{% endif %} </span> <span class="who{% if row.name|length > 13 %} long{% endif %}"> {% if row.name|length > 22 or row.name|length > 13 and board.rows|length > 6 %}<b aria-hidden="true">{{ row.label }}</b><span class="unseen">{{ row.name }}</span>{% else %}<b>{{ row.name }}</b>{% endif %} <small> {% if row.arrives_at %}Plays from hand {{ row.arrives_at }} {% elif row.last_hand %}{% if row.plays and not board.finished %}Leaves{% else %}Left{% endif %} after hand {{ row.last_hand }} {% elif board.counting and running and row.last == None %}still to score {% elif row.place %} <b>{{ row.place|ordinal }}</b> {% if row.moved > 0 %}<i class="up" role="img" aria-label="up"></i>{% elif row.moved %}<i class="down" role="img" aria-label="down"></i>{% endif %} {% if not board.counting %}· {% if row.gap %}{{ row.gap }} behind{% elif board.finished %}Winner{% else %}Leading{% endif %}{% endif %} {% endif %} </small> </span> <span class="score"> <b class="total">{{ row.total }}</b> {% if draft %} {% for cell in draft %}{% if cell.seat == row.number %}<span class="last pending">{% if cell.points %}+{{ cell.points }}{% else %}out{% endif %}<span class="unseen">, not saved yet</span></span>{% endif %}{% endfor %} {% elif row.last %}<span class="last">+{{ row.last }}</span> {% elif row.last == 0 %}<span class="last out">out</span>{% endif %} </span> {% endwith %} {% if can_score and running %} <button type="submit" class="button" id="out-{{ row.number }}" form="enter" name="out" value="{{ row.number }}" aria-label="{{ row.name }} went out"{% if not row.plays or me and me.number != row.number %} disabled{% endif %}>Out</button> {% endif %} </li> {% endfor %} </ol> {% endwith %}{% endif %} {% with  %}<div id="actions" class="actions"> {% if me and running %}<a class="button quiet own" href="{{ path }}me/">Scoring only for {{ me.name }} · Change</a>{% endif %} {% if can_score and not board.finished %}{% with  %}<form id="undo" method="post" action="{{ path }}undo/"> {% form_keys %} <input type="hidden" name="change" value="{{ undo.id }}"> <button type="submit" class="button"{% if undo.text %} title="Undo {{ undo.text }}"{% elif not undo %} disabled{% endif %}>{% if not redo %}{% with icon="undo" %} <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#icon-{{ icon }}"/></svg> {% endwith %}{% endif %}Undo</button> </form> {% endwith %}{% endif %} {% if redo %} <form id="redo" method="post" action="{{ path }}redo/"> {% form_keys %} <input type="hidden" name="change" value="{{ redo.id }}"> <button type="submit" class="button" title="Redo {{ redo.text }}">Redo</button> </form> {% endif %} {% if board.finished %} <button type="button" class="button scripted" id="share-picture">{% with icon="share" %} <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#icon-{{ icon }}"/></svg> {% endwith %}Share picture</button> {% elif not redo %} <button type="button" class="button scripted" id="sort" aria-label="Sort by place" aria-pressed="{% if by_place %}true{% else %}false{% endif %}">{% with icon="sort" %} <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#icon-{{ icon }}"/></svg> {% endwith %}</button> {% endif %} {% if not can_score %} <p class="soft">Watching only</p> <a class="button" href="{{ path }}display/">Table display</a> {% elif running %} <form id="enter" class="main" action="{{ path }}hands/{{ board.hand }}/"> <button type="submit" class="button primary" id="score-hand">Score Hand</button> </form> {% elif board.finished %} <form id="rematch" class="main" method="post" action="{{ path }}rematch/"> {% form_keys %} <button type="submit" class="button primary">Rematch</button> </form> {% else %} <form id="resume" class="main" method="post" action="{{ path }}resume/"> {% form_keys %} <button type="submit" class="button primary">Resume game</button> </form> {% endif %} </div> {% endwith %} <div id="record" class="record{% if board.finished %} final{% endif %}"> {% with  %}<section id="sheet" class="sheet" aria-labelledby="sheet-heading"> <h2 id="sheet-heading">{{ state.title|default:"Score sheet" }} <small>{{ state.date }}</small></h2> <div class="switch"> <a class="button" href="{{ path }}sheet/" data-totals="each"{% if not running_totals %} aria-current="true"{% endif %}>Per hand</a> <a class="button" href="{{ path }}sheet/?totals=running" data-totals="running"{% if running_totals %} aria-current="true"{% endif %}>Running totals</a> </div> {% for table in board.tables %} <table class="grid{% if table.columns|length > 6 %} crowded{% endif %}"> <thead> <tr> <th scope="col">Hand<br>Wild</th> {% for column in table.columns %} <th scope="col">{% with colour=column.colour mark=column.mark only %} <span class="player-chip seat-{{ colour }}" data-mark="{{ mark }}" aria-hidden="true">{% if crowned %}<svg viewBox="-20 -18 40 33"><use href="#emblem-K"/></svg>{% endif %}</span> {% endwith %}<span class="heading" aria-hidden="true">{{ column.heading }}</span><span class="unseen">{{ column.name }}</span></th> {% endfor %} </tr> </thead> <tbody> {% if table.has_starts %} <tr class="start"> <th scope="row">Start</th> {% for column in table.columns %}<td>{% if column.start and can_score %}<a href="{{ path }}people/#starts" aria-label="{{ column.name }} started on {{ column.start }}">{{ column.start }}</a>{% elif column.start %}{{ column.start }}{% endif %}</td>{% endfor %} </tr> {% endif %} {% for line in table.lines %} <tr><th scope="row">{{ line.hand }} <i>{{ line.wild }}</i></th>{% for cell in line.cells %}{% if not cell.plays %}<td class="absent">{% if cell.caught_up > 0 %}+{% endif %}{{ cell.caught_up|default:"" }}<span class="unseen"> not playing</span></td>{% else %}<td data-cell="{{ line.hand }}:{{ cell.seat }}" class="{% if cell.points == 0 %}out{% endif %}{% if cell.dealt %} dealt{% endif %}">{% if cell.points == None %}{% elif can_score %}<a href="{{ path }}hands/{{ line.hand }}/?view=sheet" aria-label="{{ cell.name }}, hand {{ line.hand }}: {% if running_totals %}{{ cell.total }}{% else %}{{ cell.points }}{% endif %}{% if not cell.points %}, out{% endif %}{% if cell.dealt %}, dealt{% endif %}">{% if running_totals %}{{ cell.total }}{% else %}{{ cell.points }}{% endif %}</a>{% else %}<span>{% if running_totals %}{{ cell.total }}{% else %}{{ cell.points }}{% endif %}</span>{% endif %}</td>{% endif %}{% endfor %}</tr> {% endfor %} </tbody> <tfoot> <tr><th scope="row">Total</th>{% for column in table.columns %}<td id="total-{{ column.number }}">{{ column.total }}</td>{% endfor %}</tr> </tfoot> </table> {% endfor %} <p class="key"><i class="out">0</i> went out <i class="dealt"></i> dealt{% if can_score %}<span>Tap a score to correct it</span>{% endif %}</p> <div class="links"> <a class="button quiet" href="{{ path }}log/">Log of changes</a> <button type="button" class="button quiet scripted" id="print">Print</button> </div> </section> {% endwith %} <div id="chart"><!--chart--></div> {% if board.finished %}{% with  %}<section id="summary" class="summary" aria-label="Summary"> {% if rematched %}<p class="notice warning">The next game has begun. Rematch takes you to it.</p>{% endif %} <!--tonight--> {% for record in records %}<p class="notice warning">{{ record }}</p>{% endfor %} <table> <thead> <tr><th scope="col">Player</th><th scope="col">Hands won</th><th scope="col">Worst hand</th></tr> </thead> <tbody> {% for row in board.ranked %}<tr><th scope="row">{{ row.name }}</th><td>{{ row.hands_won }}</td><td>{{ row.worst|default:"–" }}</td></tr>{% endfor %} </tbody> </table> <div class="links"><a class="button quiet" href="{{ path }}files/">Send it as text or a spreadsheet</a></div> </section> {% endwith %}{% endif %} </div> {% elif can_score and state or can_score and missing %} <form id="actions" class="actions" method="post" action="{{ path }}restore/"> {% form_keys %} <a class="button" href="{{ group_path }}">Our games</a> {% if state.restorable %}<button type="submit" class="button primary">Restore game</button>{% endif %} </form> {% endif %} ';var H=class{constructor(t){this.game=t,this.rules=t.rules,this.seats=t.seats,this.hands=t.rules.hands.map((n,a)=>a+1),this.played=(this.hands.find(n=>!this.isComplete(n))??this.hands.length+1)-1,this.finished=this.played===this.hands.length,this.hand=Math.min(this.played+1,this.hands.length),this.totals=aa(this)}get running(){return!(this.finished||this.game.stopped||this.game.deleted)}seat(t){return this.seats.find(n=>n.number===t)}playing(t){return this.seats.filter(n=>j(n,t))}points(t,n){return this.game.scores[`${t}:${n.number}`]?.[0]??null}cards(t,n){return(this.game.scores[`${t}:${n.number}`]?.[1].match(/\S+/g)??[]).map(s=>s.replace(/[CDHS*]$/,""))}value(t,n){return this.rules.hands[t-1]?.values[this.rules.cards.findIndex(a=>a.rank===n)]}isComplete(t){return this.playing(t).every(n=>this.points(t,n)!==null)}hasScores(t){return this.seats.some(n=>this.points(t,n)!==null)}isStuck(t){return this.playing(t).every(n=>this.points(t,n))}total(t,n=this.hands.length){return this.totals[t.number][n]}dealer(t){return this.seat(this.game.dealers[t])??(t>1?this.nextSeat(this.dealer(t-1),t):this.seats[0])}nextSeat(t,n){let a=this.seats.indexOf(t)+1;return[...this.seats.slice(a),...this.seats].find(s=>j(s,n))??t}};function j(e,t){let n=a=>a.first_hand<=t&&t<=(a.last_hand??t);return n(e)&&!e.breaks.some(n)}function gt(e,t){return e.joined&&e.first_hand===t||e.breaks.some(n=>n.last_hand+1===t)}function aa(e){let t=Object.fromEntries(e.seats.map(n=>[n.number,[n.starting_points??0]]));for(let n of e.hands){for(let s of e.seats)t[s.number].push(t[s.number][n-1]+(e.points(n,s)??0));let a=Math.max(0,...e.playing(n).map(s=>t[s.number][n]));for(let s of e.seats){let i=t[s.number];s.starting_points===null&&s.first_hand===n+1&&i.fill(a);let r=s.breaks.find(o=>o.last_hand===n);r&&(i[n]=r.back_on??Math.max(a,i[n]))}}return t}var ze=8;function V(e,t=ze){let{hand:n,played:a,rules:s}=e,{wild:i,dealt:r}=s.hands[n-1],o=e.seats.map(u=>sa(e,u)),l=u=>+(u.last_hand!==null),d=[...o].sort((u,f)=>l(u)-l(f)||(u.place??0)-(f.place??0)),c=Math.ceil(o.length/Math.ceil(o.length/t));return{hand:n,hands:e.hands.length,played:a,finished:e.finished,counting:bt(e),wild:i,wilds:s.cards.find(u=>u.rank===i)?.plural,dealt:r,takes:s.dealer_takes_extra?r+1:null,dealer:e.dealer(n).label,order:s.hands.map(u=>u.wild),rows:o,ranked:d,leaders:d.filter(u=>u.place===1).map(u=>u.name),lead_changed:a===1||o.some(u=>u.place===1&&u.moved>0),tables:o.flatMap((u,f)=>f%c?[]:[ia(e,o.slice(f,f+c),e.seats.slice(f,f+c))])}}function bt(e){return!e.finished&&e.hasScores(e.hand)}function sa(e,t){let{hand:n,played:a}=e,{number:s,name:i,label:r,heading:o,colour:l,mark:d,last_hand:c}=t,u=e.hands.flatMap(w=>e.points(w,t)??[]),f=wt(e,t,a),b=j(t,a)&&j(t,a-1)&&wt(e,t,a-1);return{number:s,name:i,label:r,heading:o,colour:l,mark:d,start:e.total(t,0),total:e.total(t),place:f,gap:e.total(t,a)-Math.min(...kt(e,a)),moved:b&&f?b-f:0,last:e.points(bt(e)?n:a,t),plays:j(t,n),deals:e.dealer(n)===t,arrives_at:j(t,n)?null:e.hands.slice(n).find(w=>j(t,w))??null,last_hand:c,hands_won:u.filter(w=>!w).length,worst:Math.max(0,...u)}}function kt(e,t){return e.seats.filter(n=>n.last_hand===null).map(n=>e.total(n,t))}function wt(e,t,n){return t.last_hand!==null||n<1?null:1+kt(e,n).filter(a=>a<e.total(t,n)).length}function ia(e,t,n){let a=e.hands.map(s=>{let i=s<=e.hand&&e.dealer(s),r=n.map(o=>{let[l,d]=[e.points(s,o),e.total(o,s)],c=d-e.total(o,s-1)-(l??0),{number:u,name:f}=o;return{seat:u,name:f,plays:j(o,s),points:l,total:d,dealt:i===o,caught_up:c}});return{hand:s,wild:e.rules.hands[s-1].wild,cells:r}});return{columns:t,lines:a,has_starts:n.some(s=>s.first_hand>1||e.total(s,0)>0)}}function yt({release:e,key:t,group:n,uid:a},{rules:s,players:i,dealer:r,me:o=-1},l){let d=i.map(({name:c,label:u,heading:f=u,colour:b,mark:w},v)=>({number:v+1,name:c,label:u,heading:f,colour:b,mark:w,first_hand:1,last_hand:null,starting_points:0,breaks:[],joined:!1}));return{version:2,release:e,key:t,scorer:!0,group:n,uid:a,id:null,revision:-1,day:le(l),date:l.toLocaleDateString("en-GB",{day:"numeric",month:"long",year:"numeric"}),title:"",stopped:!1,deleted:!1,rules:s,seats:d,dealers:{1:r+1},scores:{},done:[],undone:[],rematches:[],records:[],tonight:[],me:o+1||null}}function xt(e){let t=e.hands.length,n=e.playing(t),a=n.indexOf(e.nextSeat(e.dealer(t),t));return{rules:e.rules,players:n,dealer:a,me:n.findIndex(s=>s.number===e.game.me)}}function le(e){return new Date(e.getTime()-e.getTimezoneOffset()*6e4).toISOString().slice(0,10)}var vt=' {% if race %} <figure class="chart race"> <figcaption><b>The race</b> points behind the leader</figcaption> <svg class="plot" role="img" aria-label="After hand {{ race.played }}{% if race.leaders %}, {{ race.leaders|join_names }} {{ race.leaders|pluralize:"leads,share the lead" }}{% endif %}{% for line in race.chasers %}, {{ line.seat.name }} is {{ line.gap }} behind{% endfor %}. Hands in the lead: {% for line in race.have_led %}{{ line.seat.name }} {{ line.led }}{% if not forloop.last %}, {% endif %}{% endfor %}."> {% with levels=race.levels %}{% for tick in levels %}<line class="level" x2="100%" y1="{{ tick.at }}%" y2="{{ tick.at }}%"/><text class="axis" x="-6" y="{{ tick.at }}%" dy=".35em" text-anchor="end">{{ tick.text }}</text>{% endfor %} {% endwith %} <g class="axis" text-anchor="middle"> {% for tick in race.hands %}<text x="{{ tick.at }}%" y="100%" dy="1.8em">{% if tick.hand %}Hand {{ tick.hand }}{% else %}Start{% endif %}</text>{% endfor %} </g> {% for line in race.lines %} <g class="seat-{{ line.seat.colour }} dash-{{ line.dash }}{% if not line.gap and not line.ended %} leader{% endif %}"> <svg viewBox="0 0 100 100" preserveAspectRatio="none"> {% if forloop.last and race.shaded %}<polygon points="{{ line.start.0 }},0 {{ line.path }}"/>{% endif %} <polyline class="trail" points="{{ line.path }}"/> </svg> {% if line.seat.first_hand > 1 %}<circle class="joined" cx="{{ line.start.0 }}%" cy="{{ line.start.1 }}%" r="4"/>{% endif %} {% if line.ended %} <svg x="{{ line.end.0 }}%" y="{{ line.end.1 }}%"><path class="left" d="M-4-4l8 8m0-8l-8 8"/></svg> {% else %} <svg x="100%"> <circle cy="{{ line.end.1 }}%" r="3"/> <line class="pointer" x2=".9em" y1="{{ line.end.1 }}%" y2="{{ line.label_y }}%"/> <text class="name" x="1.1em" y="{{ line.label_y }}%" dy=".35em"{% if line.squeezed_to %} textLength="{{ line.squeezed_to }}em" lengthAdjust="spacingAndGlyphs"{% endif %}>{{ line.name }}</text> </svg> {% endif %} </g> {% endfor %} </svg> {% for line in race.lines %} {% if line.seat.first_hand > 1 or line.ended %} <p class="seat-{{ line.seat.colour }} dash-{{ line.dash }}"> <svg width="40" height="10" aria-hidden="true"> <path class="trail" d="M5 5h30"/> {% if line.seat.first_hand > 1 %}<circle class="joined" cx="5" cy="5" r="4"/>{% endif %} {% if line.ended %}<path class="left" d="M31 1l8 8m0-8l-8 8"/>{% endif %} </svg> <span>{{ line.seat.name }}{% if line.seat.first_hand > 1 %} joined at hand {{ line.seat.first_hand }}{% if line.ended %} and{% endif %}{% endif %}{% if line.ended %} left after hand {{ line.seat.last_hand }}{% endif %}</span> </p> {% endif %} {% endfor %} </figure> {% endif %} ';var St=' {% if kind == "tie" %}Dead level on {{ total }} after the last hand {% elif kind == "comeback" %}{{ name }} came from {{ comeback }} behind to win by {{ margin }} {% elif kind == "close" %}A close one: {{ name }} beat {{ runner_up }} by just {{ margin }} {% elif kind == "throughout" %}{{ name }} was never behind, and won by {{ margin }} {% elif kind == "last hand" %}{{ name }} took the lead on the last hand, to win by {{ margin }} {% else %}{{ name }} led from hand {{ since }} on, and won by {{ margin }}{% endif %} ';var _t='{% if games > 1 %} <section class="tonight" aria-labelledby="tonight"> <h3 id="tonight">{% if today %}Tonight{% else %}That day{% endif %} <small>games won</small></h3> <ul> {% for player in players %}<li>{% with colour=player.colour mark=player.mark only %} <span class="player-chip seat-{{ colour }}" data-mark="{{ mark }}" aria-hidden="true">{% if crowned %}<svg viewBox="-20 -18 40 33"><use href="#emblem-K"/></svg>{% endif %}</span> {% endwith %}<span class="unseen">{{ player.name }}</span> <b>{{ player.wins }}</b></li>{% endfor %} </ul> </section> {% endif %} ';var da=13,At=10,Mt=5.4,ca=10,fa=3;function Ot(e){let{played:t}=e,n=e.seats.map(f=>({seat:f,gaps:ua(e,f)})).filter(({gaps:f})=>f.length);if(!n.length)return null;let a=ma(Math.max(ca,...n.flatMap(({gaps:f})=>f.map(([,b])=>b)))),s=f=>qe(f/t),i=f=>qe(f/a[a.length-1]),r=n.length<5&&new Set(n.map(({seat:f})=>f.colour)).size===n.length,o=n.map(({seat:f,gaps:b},w)=>{let[v,ne]=b[b.length-1],pt=b.map(pe=>[s(pe[0]),i(pe[1])]),Xn=b.filter((pe,ta)=>ta&&!pe[1]).length,Zn=f.last_hand!==null&&f.last_hand<=t,ea={start:pt[0],end:[s(v),i(ne)]};return{seat:f,gaps:b,gap:ne,led:Xn,ended:Zn,dash:r?0:w%8,...ea,path:pt.join(" "),...pa(f),label_y:0}}).sort((f,b)=>Number(f.ended)-Number(b.ended)||f.gap-b.gap),l=o.filter(f=>!f.ended),d=l.map(f=>f.end[1]);ha(d,da).forEach((f,b)=>{l[b].label_y=f});let c=l.filter(f=>!f.gap),u=t>3?[Math.round(t/2)]:[];return{played:t,lines:[...o].reverse(),leaders:c.map(f=>f.seat.name),chasers:l.filter(f=>f.gap),have_led:o.filter(f=>f.led).sort((f,b)=>b.led-f.led),shaded:c.length===1,levels:a.map(f=>({at:i(f),text:f>=1e3?`${f/1e3}k`:f})),hands:[0,...u,t].map(f=>({at:s(f),hand:f}))}}function ua(e,t){let n=r=>t.breaks.some(o=>o.first_hand<=r&&r===Math.min(o.last_hand,e.played)),a=e.hands.slice(0,e.played).filter(r=>j(t,r)||n(r));if(!a.length)return[];let s=(r,o)=>Math.max(0,e.total(t,r)-Math.min(...o.map(l=>e.total(l,r)))),i=r=>{let o=e.playing(r).filter(l=>r<e.played||l.last_hand!==r);return o.length?o:e.playing(r)};return[a[0]-1,...a].map((r,o)=>[r,s(r,o?i(r):e.playing(r+1))])}function ma(e){let n=[1,10,100,1e3,1e4,1e5].flatMap(a=>[1,2,3,4,5].map(s=>s*a)).find(a=>e/a<=fa)??e;return Array.from({length:Math.ceil(e/n)+1},(a,s)=>s*n)}function pa(e){let n=[e.label,e.heading].find(s=>[...s].length<=At)??`${[...e.label].slice(0,At-1).join("")}…`,a=[...n].map(s=>/[MWmw@]|[^ -\u024f’…]/u.test(s)?1.1:/[ijlI.’' ]/.test(s)?.35:s===s.toLowerCase()?.66:.8);return{name:n,squeezed_to:a.reduce((s,i)=>s+i)>Mt?Mt:0}}function ha(e,t){let n=s=>{let i=t*(s.length-1),r=s.reduce((o,l)=>o+l)/s.length;return Math.max(0,Math.min(r-i/2,100-i))},a=[];for(let s of e){let i=[s];for(;a.some(r=>n(r)+t*r.length>n(i));)i=[...a.pop()??[],...i];a.push(i)}return a.flatMap(s=>s.map((i,r)=>qe((n(s)+t*r)/100)))}function qe(e){return Math.round(1e3*e)/10}var ga=30,wa=5;function Tt(e,{ranked:t,leaders:n}){let[a,s]=t,i=e.seat(a.number),r=e.seats.filter(w=>e.hands.every(v=>j(w,v))),o=(w,v)=>e.total(i,v)-Math.min(...w.map(ne=>e.total(ne,v))),l=r.includes(i)?Math.max(...e.hands.map(w=>o(r,w))):0,d=w=>j(i,w)&&o(e.playing(w),w)<=0,c=Math.max(0,...e.hands.filter(w=>!d(w)))+1,u=s.total-a.total,f={tie:n.length>1,comeback:l>=ga,close:u<=wa,throughout:c===1,"last hand":c===e.hands.length,"took the lead":!0};return{kind:Object.entries(f).find(([,w])=>w)?.[0],name:a.label,runner_up:s.label,total:a.total,margin:u,comeback:l,since:c}}function m(e,t=document){let n=t.querySelector(e);if(!n)throw new Error(`The page has no ${e}`);return n}function k(e,t=document){return[...t.querySelectorAll(e)]}function U(e,t,...n){let a=document.createElement(e);for(let[s,i]of Object.entries(t))a.setAttribute(s,i);return a.append(...n),a}function _(e,t,n){document.body.addEventListener(e,a=>{let s=a.target instanceof Element&&a.target.closest(t);s instanceof HTMLElement&&n(s,a)})}function de(e){let t=document.createElement("template");return t.innerHTML=e,t.content}function jt(e){return(de(e.replace(/\s+/g," ").replace(/ ?<br> ?/g,`
`)).textContent??"").trim()}function he(){let e=m("style[nonce]");return e.nonce||(e.getAttribute("nonce")??"")}function Ce(){return Number.parseFloat(getComputedStyle(document.documentElement).fontSize)}function ce(e){U("a",{href:URL.createObjectURL(e),download:e.name}).click()}function z(e,t=""){document.querySelector(".toast")?.remove();let n=U("p",{class:`notice toast ${t}`,role:"alert"},e);m("main").append(n),setTimeout(()=>n.remove(),t?7e3:4e3)}var Ge=globalThis;Ge.kings=Ge.kings??{unstored:new Map,offline:!1,showKept:null};var p=Ge.kings;var ba=8e3;async function S(e,t,n=ba){let a=new AbortController,s=setTimeout(()=>a.abort(),n),i={Accept:"application/json"};t&&(i["X-CSRFToken"]=Ie());try{let r=await fetch(e,{method:t?"POST":"GET",headers:i,body:t,signal:a.signal}),{status:o}=r,l=await r.text(),d=l.startsWith("{")?JSON.parse(l):null,c=!d&&l.includes("<");p.offline=c||o>=500&&!l;let u=1e3*(Number(r.headers.get("Retry-After"))||0);return{status:o,text:l,data:d,excuse:o>=400&&!d&&!c?l:"",retryAfterMs:u}}catch{return p.offline=!0,{status:0,text:"",data:null,excuse:"",retryAfterMs:0}}finally{clearTimeout(s)}}async function Et(e,t,n){let a=await S(e,t);return a.status!==403?a:(await S(n),S(e,t))}function Ie(){return globalThis.document?.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1]??""}function L(){return[...crypto.getRandomValues(new Uint8Array(16))].map(t=>t.toString(16).padStart(2,"0")).join("")}function $t(){return L().replace(/(.{8})(.{4}).(.{3}).(.{3})/,"$1-$2-4$3-8$4-")}var ka={capfirst:e=>e.charAt(0).toUpperCase()+e.slice(1),default:(e,t)=>Rt(e)?e:t,join:(e,t)=>e.join(t),join_names:e=>[e.slice(0,-1).join(", "),...e.slice(-1)].filter(Boolean).join(" and "),length:e=>[...e].length,ordinal:e=>e+(["st","nd","rd"][e-1]??"th"),pluralize:(e,t="s")=>["",...t.split(",")].slice(-2)[(e.length??e)===1?0:1]},ya={"==":(e,t)=>(e??null)===t,"!=":(e,t)=>(e??null)!==t,"<":(e,t)=>e<t,">":(e,t)=>e>t},Lt={True:!0,False:!1,None:null};function $(e){let t;return n=>(t=t??Pt(e.split(/({%.*?%}|{{.*?}})/).reverse()).draw,t(n))}function Pt(e){let t=[],n=a=>t.map(s=>s(a)).join("");for(let a=e.pop();a!==void 0;a=e.pop()){let s=a;if(!/^{[{%]/.test(s)){t.push(()=>s);continue}let[i,...r]=s.slice(2,-2).match(/(?:"[^"]*"|[^\s"])+/g)??[""];if(s[1]==="{")t.push(xa(ae(i)));else{if(/^(end|el)/.test(i))return{draw:n,end:[i,...r]};t.push(Nt(i,r,e))}}return{draw:n,end:[]}}function Nt(e,t,n){if(e==="form_keys"){let o=([l,d])=>`<input type="hidden" name="${l}" value="${d}">`;return()=>o(["csrfmiddlewaretoken",Ie()])+o(["request",L()])}let{draw:a,end:s}=Pt(n);if(e==="else")return a;if(e==="if"||e==="elif"){let o=De(t),l=s[0]==="endif"?()=>"":Nt(s[0],s.slice(1),n);return d=>(o(d)?a:l)(d)}if(e==="for"){let o=ae(t[2]);return l=>[...o(l)??[]].map((d,c,u)=>{let f={counter:c+1,counter0:c,first:!c,last:c===u.length-1};return a({...l,[t[0]]:d,forloop:f})}).join("")}if(e!=="with")throw new Error(`The phone cannot draw {% ${e} %}`);let i=t.filter(o=>o!=="only").map(o=>o.split(/=(.*)/)),r=i.map(([,o])=>ae(o));return o=>{let l=Object.fromEntries(i.map(([d],c)=>[d,r[c](o)]));return a(t.includes("only")?l:{...o,...l})}}function De(e){let t=e.indexOf(e.includes("or")?"or":"and");if(t>0){let i=[e.slice(0,t),e.slice(t+1)].map(De);return r=>i[e[t]==="or"?"some":"every"](o=>o(r))}if(e[0]==="not"){let i=De(e.slice(1));return r=>!i(r)}let[n,a]=[e[0],e[2]??"None"].map(ae),s=e[1]?ya[e[1]]:Rt;return i=>s(n(i),a(i))}function ae(e){let[,t,n,a]=e.match(/^(.+)\|(\w+)(?::(.+))?$/)??[];if(n){let[i,r]=[ae(t),a?ae(a):()=>{}];return o=>ka[n](i(o)??"",r(o))}if(/^["\d]/.test(e))return()=>JSON.parse(e);let s=e.split(".");return i=>s.reduce((r,o)=>r?.[o],e in Lt?Lt:i)}function xa(e){return t=>String(e(t)??"").replace(/[&<>"']/g,n=>`&#${n.charCodeAt(0)};`)}function Rt(e){return Array.isArray(e)?e.length>0:!!e}var Ke="00000000-0000-0000-0000-000000000000";function A(e){let[,t="",n="",a=""]=e.match(/^\/g\/([^/]+)\/(?:games\/(\d+|[\da-f-]{36})\/)?(.*)/)??[];return{key:t.toLowerCase().replace(/-/g,"").replace(/.{4}(?=.)/g,"$&-"),game:n,rest:a}}function h(e,t){return`/g/${e}/${t?`games/${t}/`:""}`}var{unstored:se}=p;function x(e){try{return JSON.parse(se.get(e)??localStorage.getItem(e)??"null")}catch{return null}}function O(e,t){let n=JSON.stringify(t);try{return localStorage.setItem(e,n),se.delete(e),!0}catch{return se.set(e,n),!1}}function F(e){se.delete(e);try{localStorage.removeItem(e)}catch{}}function G(e){let t=new Set(se.keys());try{for(let n of Object.keys(localStorage))t.add(n)}catch{}return[...t].filter(n=>n.startsWith(e))}function zt(e){return[...se.keys()].some(t=>t.startsWith(e))}var[X,Be,ge]=["kings.game.","kings.group.","kings.link."],qt=30;function ie(e,t){let n=x(`${X}${e}.${t}`);return n?.version===2?n:I(e).find(({id:a})=>String(a)===t)}function I(e=""){return G(X+e).map(x).filter(t=>t?.version===2).sort((t,n)=>n.seenAt-t.seenAt)}function P(e,t=0){e.scorer&&O(ge+e.group,e.key);let n=x(`${X}${e.key}.${e.uid}`);(!n||e.revision>=n.revision||t>n.seenAt)&&O(`${X}${e.key}.${e.uid}`,{...e,seenAt:Date.now()})}function Ct(e){if(!(G(X).length<=qt))for(let{key:t,uid:n}of I().slice(qt))e.includes(n)||F(`${X}${t}.${n}`)}function va(){return G(Be).map(x).filter(e=>e?.version===2)}function D(e){return va().find(t=>t.key===e)}function we(e){O(`${Be}${e.uid}.${e.role}`,e),O(ge+e.uid,e.key)}function Gt(e){return x(ge+e)}function It(e,t){for(let n of G(Be))x(n)?.key===e&&F(n);for(let n of G(ge))x(n)===e&&F(n);for(let{uid:n}of I(e))t.includes(n)||F(`${X}${e}.${n}`)}function Kt(e,t){let n=t.length?JSON.parse(JSON.stringify(e)):e,[a,s]=[[],[...t]],i=new H(n);for(;;){let r=s.findIndex(l=>!Sa(l,i));if(r<0)return{sheet:i,ready:a,parked:s};let[o]=s.splice(r,1);a.push(o),o.kind==="undo"?He(n,o.change,n.done,n.undone):o.kind==="redo"?He(n,o.change,n.undone,n.done):o.kind||(o.takesBack?Ma:_a)(i,o),i=new H(n)}}function Sa(e,t){return!e.kind&&!e.takesBack&&e.hand>t.hand&&e.hand<=t.hands.length}function _a(e,{hand:t,entries:n,without:a,stayed:s=[]}){let{game:i}=e;if(!(i.deleted||t>e.hands.length)){for(let r of i.seats)s.includes(r.number)&&r.last_hand===t-1&&(r.last_hand=t<e.hands.length?t:null);for(let r of a)Aa(e,r,t);i.dealers[t]=e.dealer(t).number;for(let{seat:r,points:o,cards:l,shown:d}of n){let c=e.seat(r);c&&j(c,t)&&(o!==d||l.length)&&(i.scores[`${t}:${r}`]=[o,l.join(" ")])}i.undone=[]}}function Aa(e,t,n){let a=e.seat(t);if(!a||!gt(a,n)||e.points(n,a)!==null)return;e.game.dealers[n]===t&&(e.game.dealers[n]=e.nextSeat(a,n).number);let s=a.breaks.find(i=>i.last_hand+1===n);n<(a.last_hand??e.hands.length)?s?s.last_hand=n:a.first_hand=n+1:s?Object.assign(a,{last_hand:s.first_hand-1,breaks:a.breaks.filter(i=>i!==s)}):e.seats.splice(e.seats.indexOf(a),1)}function Ma({game:e},{hand:t,entries:n}){let a=n.filter(({points:r,shown:o})=>r!==o),s=e.done[e.done.length-1],i=({seat:r,points:o}=a[0])=>e.scores[`${t}:${r}`]?.[0]===o&&`${t}:${r}`in(s?.patch?.scores??{});a.some(i)&&He(e,s.id,e.done,e.undone)}function He(e,t,n,a){let s=n[n.length-1];if(s?.id!==t||!s.patch)return;let{scores:i,dealers:r,stopped:o=e.stopped}=s.patch,l={scores:Dt(e.scores,i),dealers:Dt(e.dealers,r),stopped:e.stopped};e.stopped=o,n.pop(),a.push({...s,patch:l})}function Dt(e,t){let n=Object.fromEntries(Object.keys(t).map(a=>[a,e[a]??null]));for(let[a,s]of Object.entries(t))s===null?delete e[a]:e[a]=s;return n}function Bt(e){let t=new Map;for(let n of e.flatMap(a=>a.entries)){let a=t.get(n.seat);a?(n.points!==n.shown||n.cards.length)&&t.set(n.seat,{...n,shown:a.shown}):t.set(n.seat,n)}return{...e[0],entries:[...t.values()],stuck:e[e.length-1].stuck,confirmed:e.some(n=>n.confirmed),partial:e.every(n=>n.partial),without:e.flatMap(n=>n.without),stayed:e.flatMap(n=>n.stayed??[])}}var be="kings.waiting.";function g(e){return G(be).map(x).filter(t=>[1,2].includes(t?.version)&&(!e||t.game===e)).sort((t,n)=>t.order-n.order||t.id.localeCompare(n.id))}function N(){return[...new Set(g().map(e=>e.game))]}function Ue({key:e,uid:t,group:n}){let a=Math.max(Date.now(),...g().map(s=>s.order+1));return{version:2,id:L(),game:t,group:n,path:h(e,t),order:a,untried:!0}}function K(e){O(be+e.id,e)}function q(e){F(be+e.id)}function Z(){return zt(be)}function ke(e,t,n){let a=yt({...e,uid:$t()},t,new Date),s=Intl.DateTimeFormat().resolvedOptions().timeZone??"",i=n?.rematches.map(({uid:o})=>o)??[],r={...Ue(a),kind:"start",dealt:a,zone:s,rematchOf:n?.uid??"",known:i};return K(r),r}function Ht(e,t){let[{id:n,text:a}]=(t==="undo"?e.done:e.undone).slice(-1),s={...Ue(e),kind:t,text:a,change:n};return K(s),s}function Ut(e){e.untried||K({...e,id:L(),takesBack:e.id}),q(e)}function T(e,t){let n=ie(e,t),a=g(n?.uid??t),s=a.find(r=>r.kind==="start"),i=n??(s&&{...s.dealt,key:e});return i&&Kt(i,a)}var Fe=new Set;function R(e){let t=e.group??I().find(s=>s.uid===e.game)?.group,n=A(e.path).key,a=t&&Gt(t)||n;return a!==n&&(Fe.has(n)||!D(n))?a:n}function ye({key:e}){return/^kings\.(waiting|game)\./.test(e??"")}var[ee,J,Ft]=[1080,1010,84],[W,Jt]=["system-ui, -apple-system, Roboto, sans-serif","Georgia, 'Times New Roman', serif"],[Oa,Ta,Je,ja,Wt,Qt]=["#14432e","#0b2c1d","#faf6ec","#f5cf63","#1c211e","#c5dccf"],Ea=[290,215,165],$a=[["*",90,400,2.2,.2],["D",330,385,1.5,.4],["H",215,470,1.3,-.3],["*",760,380,1.7,-.3],["S",990,430,1.9,.35],["C",860,490,1.3,-.4]];function Vt({game:e},{ranked:t},[n,a]){let s=t.filter(d=>d.place).slice(0,3),i=t.slice(s.length),r=document.createElement("canvas");Object.assign(r,{width:ee,height:J+24+Ft*i.length+116});let o=r.getContext("2d");o.textBaseline="middle",La(o,r.height),C(o,[e.title,e.date].filter(Boolean).join(" · "),ee/2,78,`500 34px ${W}`,Qt,960),C(o,n,ee/2,180,`700 108px ${Jt}`,ja,980),C(o,a,ee/2,282,`500 40px ${W}`,"#fff",980);let l=s.length>2?[540,225,855]:[700,380];return s.forEach((d,c)=>{Pa(o,d,l[c])}),i.forEach((d,c)=>{let u=J+24+Ft*(c+.5);C(o,Xt(d),200,u,`600 36px ${W}`,Qt,100),Yt(o,d,300,u,31),C(o,d.name,355,u,`600 40px ${W}`,"#fff",400,"left"),C(o,String(d.total),910,u,`700 44px ${W}`,"#fff",140,"right")}),Qe(o,"#emblem-K",452,r.height-62,1.4),C(o,"Kings",490,r.height-60,`700 50px ${Jt}`,Je,300,"left"),r}function La(e,t){let[n,a,s]=[ee/2,560,Math.PI/24];e.fillStyle=Oa,e.fillRect(0,0,ee,t);let i=e.createRadialGradient(n,a,0,n,a,680);i.addColorStop(0,"#e5b43855"),i.addColorStop(.4,"#21634599"),i.addColorStop(1,"#21634500"),e.fillStyle=i;for(let r=0;r<2*Math.PI-s;r+=2*s)We(e,n,a,700,r,s);for(let[r,o,l,d,c]of $a)Qe(e,`[id="suit-${r}"]`,o,l,d,c);e.fillStyle=Ta,e.fillRect(0,J,ee,t)}function Pa(e,t,n){let a=t.place===1,s=J-Ea[(t.place??3)-1],[i,r,o]=[n-152,n+152,a?100:72],l=e.createLinearGradient(0,s,0,J);l.addColorStop(0,a?"#f7d670":"#fffdf6"),l.addColorStop(1,a?"#dca72a":"#e6dcc2"),e.fillStyle=l,e.beginPath(),e.moveTo(i,J),e.arcTo(i,s,n,s,32),e.arcTo(r,s,r,J,32),e.lineTo(r,J),e.fill();let d=(s+J)/2;C(e,Xt(t),n,d-(a?62:42),`700 36px ${W}`,Wt,280),C(e,String(t.total),n,d+26,`800 ${a?124:80}px ${W}`,Wt,280),C(e,t.name.length>16?t.label:t.name,n,s-38,`700 44px ${W}`,"#fff",300),Yt(e,t,n,s-82-o,o),a&&Qe(e,"#emblem-K",n,s-82-2*o-26,3.2)}function Yt(e,t,n,a,s){let i=getComputedStyle(m(`#row-${t.number} .player-chip`)).getPropertyValue("--chip"),r=(o,l)=>{e.fillStyle=l,We(e,n,a,o*s,0,2*Math.PI)};r(1.04,Je),r(1,i),e.fillStyle=Je;for(let o=0;o<8;o++)We(e,n,a,.94*s,o*Math.PI/4-.14,.28);r(.8,i),r(.72,"#fff8"),r(.69,i),C(e,t.mark,n,a+s*.04,`700 ${Math.round(s*.8)}px ${W}`,"#fff",s*1.2)}function We(e,t,n,a,s,i){e.beginPath(),e.moveTo(t,n),e.arc(t,n,a,s,s+i),e.fill()}function Qe(e,t,n,a,s,i=0){e.save(),e.translate(n,a),e.rotate(i),e.scale(s,s),Object.assign(e,{fillStyle:"#e5b438",strokeStyle:"#e5b438",lineWidth:4.4,lineCap:"round"});for(let r of k(`path${t}, ${t} path`)){let o=new Path2D(r.getAttribute("d")?.replace(/h0/g,"h.01"));r.matches(".beads")?e.stroke(o):e.fill(o)}e.restore()}function Xt(e){return m(`#row-${e.number} .rank`).textContent?.trim()??""}function C(e,t,n,a,s,i,r,o="center"){Object.assign(e,{font:s,fillStyle:i,textAlign:o});let l=Math.min(1,r/e.measureText(t).width);e.font=s.replace(/\d+(?=px)/,d=>String(Math.floor(Number(d)*l))),e.fillText(t,n,a)}var[Na,Ra,za]=[vt,St,_t].map($);function Zt(e){let t=Na({race:Ot(e)});return e.finished?{chart:t,story:Ra(Tt(e,V(e))),tonight:za(qa(e))}:{chart:t}}function qa(e){let{key:t,day:n,uid:a}=e.game,s=new Map(e.game.tonight.map(l=>[l.uid,l.winners])),i=e.game.id?[]:I(t).filter(l=>l.day===n);for(let l of i.reverse().flatMap(d=>d.tonight))s.set(l.uid,l.winners);for(let l of new Set([a,...i.map(d=>d.uid),...N()])){let d=T(t,l)?.sheet;d?.finished&&!d.game.deleted&&d.game.day===n?s.set(l,V(d).leaders):s.delete(l)}let r=[...s.values()].flat(),o=e.seats.map(l=>({...l,wins:r.filter(d=>d===l.name).length}));return{today:n===le(new Date),games:s.size,players:o.sort((l,d)=>d.wins-l.wins)}}async function en(e){let t=["#headline","#story"].map(i=>m(i).textContent?.trim()??""),n=Vt(e,V(e),t).toDataURL("image/png").split(",")[1],a=Uint8Array.from(atob(n),i=>i.charCodeAt(0)),s=new File([a],`kings-${e.game.day}.png`,{type:"image/png"});if(!navigator.canShare?.({files:[s]}))return ce(s);await navigator.share({files:[s]}).catch(i=>i.name==="AbortError"||ce(s))}var tn=new WeakMap;function E(e,t){tn.get(e)!==t&&(tn.set(e,t),Ve(e,de(t)))}function Ve(e,t){let n=document.activeElement;an(e,t),n instanceof HTMLElement&&n.isConnected&&n!==document.activeElement&&n.focus({preventScroll:!0})}function an(e,t){let n=[...e.childNodes],a=[...t.childNodes].map(s=>{let i=n.findIndex(r=>nn(r)===nn(s));return i<0?s:Ca(n.splice(i,1)[0],s)});for(let s of n)s.remove();a.forEach((s,i)=>{e.childNodes[i]!==s&&e.insertBefore(s,e.childNodes[i]??null)})}function nn(e){return e instanceof Element?`${e.nodeName}#${e.getAttribute("id")}`:e.nodeName}function Ca(e,t){if(e.isEqualNode(t))return e;if(e instanceof Element&&t instanceof Element){for(let n of e.getAttributeNames())t.hasAttribute(n)||e.removeAttribute(n);for(let{name:n,value:a}of t.attributes)e.getAttribute(n)!==a&&e.setAttribute(n,a);an(e,t)}else e.nodeValue=t.nodeValue;return e}var Ye="kings:leaving";function Q(e){addEventListener(Ye,e,{once:!0})}function y(e,t,n){e.addEventListener(t,n),Q(()=>e.removeEventListener(t,n))}function sn(e){document.readyState==="complete"?e():y(window,"load",()=>setTimeout(e))}function te(e,t){try{history.replaceState({...history.state,...e},"",t)}catch{}}var rn=' {% if sentence == "needs the server" %}That needs the server, which can’t be reached just now. You can go on scoring. {% elif sentence == "keep scoring" %}No connection. You can keep scoring. {% elif sentence == "trying again" %}No connection. Trying again… {% elif sentence == "discard" %}Discard this for good?{% for command in commands %}<br>{% with  %} {% if command.kind == "start" %}New game: {% for seat in command.dealt.seats %}{{ seat.name }}{% if not forloop.last %}, {% endif %}{% endfor %}{% elif command.kind %}{{ command.kind|capfirst }} {{ command.text }}{% else %}{% if command.takesBack %}Undo hand{% else %}Hand{% endif %} {{ command.hand }}: {% for entry in command.entries %}{{ entry.name }} {{ entry.points|default:"out" }}{% if not forloop.last %}, {% endif %}{% endfor %}{% endif %}{{ ending }} {% endwith %}{% endfor %} {% elif sentence == "sure to undo" %}{% if date %}This game was played on {{ date }}.<br>{% endif %}{% if not command.kind %}Undo {% endif %}{% with ending="?" %} {% if command.kind == "start" %}New game: {% for seat in command.dealt.seats %}{{ seat.name }}{% if not forloop.last %}, {% endif %}{% endfor %}{% elif command.kind %}{{ command.kind|capfirst }} {{ command.text }}{% else %}{% if command.takesBack %}Undo hand{% else %}Hand{% endif %} {{ command.hand }}: {% for entry in command.entries %}{{ entry.name }} {{ entry.points|default:"out" }}{% if not forloop.last %}, {% endif %}{% endfor %}{% endif %}{{ ending }} {% endwith %} {% elif sentence == "taken back" %}Taken back. {% with  %} {% if command.kind == "start" %}New game: {% for seat in command.dealt.seats %}{{ seat.name }}{% if not forloop.last %}, {% endif %}{% endfor %}{% elif command.kind %}{{ command.kind|capfirst }} {{ command.text }}{% else %}{% if command.takesBack %}Undo hand{% else %}Hand{% endif %} {{ command.hand }}: {% for entry in command.entries %}{{ entry.name }} {{ entry.points|default:"out" }}{% if not forloop.last %}, {% endif %}{% endfor %}{% endif %}{{ ending }} {% endwith %} {% elif sentence == "stepped" %}{% if kind == "undo" %}Undone{% else %}Redone{% endif %}. {{ text }} {% elif sentence == "already seated" %}{{ name }} is already at the table. {% elif sentence == "too many" %}Kings can seat {{ most }} people at once at most. {% elif sentence == "split needs the server" %}Splitting into tables needs the server, which can’t be reached just now. You can start each table as a game of its own. {% elif sentence == "long name" %}A name can have up to {{ longest }} characters; this one has {{ name|length }}.{% endif %} ';var Ia=$(rn);function M(e,t){return jt(Ia({...t,sentence:e}))}var Da=400,xe={x:0,y:0,at:-1/0};addEventListener("click",({x:e,y:t,detail:n})=>{n&&(xe={x:e,y:t,at:performance.now()})},!0);function ve(){let e=xe.at+Da-performance.now();if(e<=0)return;let t=U("div",{class:"shield"});Object.assign(t.style,{left:`${xe.x}px`,top:`${xe.y}px`}),t.addEventListener("mousedown",n=>n.preventDefault()),document.body.append(t),setTimeout(()=>t.remove(),e)}var fe=new Map,Se;async function _e(e,t){try{Se=Se??Ka();let n=(await Se).transaction("pages",e),a=t(n.objectStore("pages"));return await new Promise((s,i)=>{n.oncomplete=()=>s(a.result),n.onabort=i})}catch{Se=void 0;return}}function Ka(){return new Promise((e,t)=>{let n=indexedDB.open("kings",1);n.onupgradeneeded=()=>n.result.createObjectStore("pages",{keyPath:"address"}),n.onsuccess=()=>e(n.result),n.onerror=t})}async function Ae(){return[...await _e("readonly",e=>e.getAll())??[],...fe.values()]}async function on(e){await _e("readwrite",t=>t.put(e))?fe.delete(e.address):fe.set(e.address,e)}async function Xe(e){fe.delete(e),await _e("readwrite",t=>t.delete(e))}function Ze({pathname:e,searchParams:t}){let{key:n}=A(e),a=n?e.replace(/^\/g\/[^/]+\//,h(n)):e,s=new URLSearchParams([...t].filter(([i])=>!["hand","cards","totals"].includes(i)));return`${a.replace(/sheet\/$/,"")}?${s}`.replace(/\?$/,"")}async function ue(e){let t=Ze(e),{game:n}=A(t),a=async r=>fe.get(r)??await _e("readonly",o=>o.get(r)),s=n&&await a(t.replace(`/${n}/`,`/${Ke}/`))||await a(t);if(!s)return;let i=s.html.split(`/${Ke}/`).join(`/${n}/`).replace("<html",`<html data-kept="${s.keptAt}"`);return{...s,html:i}}var dn="kings.files",Ba=3,Ha=150,ln="kings.persist";async function tt(e){let t=Date.now(),{status:n,data:a,excuse:s}=await S(h(e));if(s&&[404,410].includes(n)&&await nt(e),a?.version!==2||!a.roster)return;let{games:i,...r}=a;for(let o of i)P(o,t);return we(r),Ct([...N(),...i.map(o=>o.uid)]),r}async function nt(e){It(e,N());for(let{address:t,html:n}of await Ae())n.includes(e)&&await Xe(t)}var et=Promise.resolve();function Me(e){return et=et.then(()=>Ua(e)).catch(()=>{}),et}async function Ua(e){Wa();let t=await Ae(),n=Object.entries(e).map(([l,d])=>[Ze(new URL(l,location.href)),d]),a=([l,d])=>t.some(c=>c.address===l&&c.stamp===d),s=n.filter(l=>!a(l)),i=s.length>0,r=async()=>{for(let l=s.shift();l;l=s.shift())await Fa(l[0],l[1])},o=t.filter(l=>a([l.address,e[l.address]])).map(cn);await Promise.all([...o,...Array.from({length:Ba},r)]),i&&await Ja()}async function Fa(e,t){let n=await fetch(e),a=n.headers.get("Content-Security-Policy");if(!n.ok||n.redirected||!a)return;let s=(await n.text()).replace(/<p class="notice said[^>]*>.*?<\/p>/gs,""),i=[...new Set(s.match(/"\/static\/[^"]+/g))].map(o=>o.slice(1)),r={address:e,html:s,policy:a,stamp:t,keptAt:Date.now(),files:i};if(window.caches){let o=await caches.open(dn);for(let l of i)await o.match(l,{ignoreVary:!0})||await o.add(l)}await cn(r),await on(r)}async function cn({html:e,files:t}){window.caches||!e.includes(`data-release="${document.documentElement.dataset.release}"`)||await Promise.all(t.filter(n=>/\/(game|counter)\.[^/]*js$/.test(n)).map(n=>import(n)))}async function Ja(){let e=(await Ae()).sort((a,s)=>s.keptAt-a.keptAt);for(let{address:a}of e.splice(Ha))await Xe(a);if(!window.caches)return;let t=e.flatMap(a=>a.files),n=await caches.open(dn);for(let a of await n.keys())t.includes(new URL(a.url).pathname)||await n.delete(a,{ignoreVary:!0})}function Wa(){navigator.serviceWorker?.register("/worker.js").catch(()=>{}),navigator.storage?.persist&&!x(ln)&&O(ln,!0)&&navigator.storage.persist()}function Oe(){let{key:e}=A(location.pathname);return Me({"/offline/":"",[location.pathname+location.search]:`${e}${Date.now()}`})}async function Te(e){let t=await tt(e);t&&await Me(t.pages)}var fn=' {% if games %} <details{% if open or question or excuse or in_memory or blocker and not offline %} open{% endif %}> <summary> <span role="status"> {% if starts %}{{ starts }} game{{ starts|pluralize }}{% if hands %} and {% endif %}{% endif %}{% if hands %}{{ hands }} hand{{ hands|pluralize }}{% elif not starts %}An undo{% endif %} {% if starts > 1 or hands > 1 or starts and hands %}are{% else %}is{% endif %} waiting to be saved </span> </summary> <div class="more"> <p role="status"> {% if question.rival %}{{ question.message }} It has {{ rival_hands }} hand{{ rival_hands|pluralize }} scored.{% if can_join %} Was it the same game as this phone’s?{% endif %} {% elif question.kind == "gone" %}{{ question.message }} Open the game by a working link and these will be sent, or save them as a file. {% elif question %}{{ question.message }} {% elif excuse %}{{ excuse }} {% elif blocker %}Hand {{ blocker }} is not complete. The hands after it follow as soon as it is. {% else %}They are sent as soon as the server answers.{% endif %} {% if in_memory %}This browser’s storage is full or blocked. Keep this page open until they are saved.{% endif %} </p> <div class="answers"> {% if question.rival %} {% if can_join %}<button type="button" class="button" value="join">Same game: join them</button>{% endif %} <button type="button" class="button" value="keepBoth">Two games: keep both</button> {% elif question %} {% if question.kind == "gone" or question.command.kind %} {% elif not question.here %}<a class="button" href="{{ question.path }}">Open the game</a> {% elif can_review %}<button type="button" class="button" id="review">Review hand {{ question.command.hand }}</button>{% endif %} <button type="button" class="button" id="discard">Discard {% if question.kind == "gone" or question.command.kind %}them{% else %}it{% endif %}</button> {% endif %} {% if can_save %}<button type="button" class="button" id="save-waiting">Save as a file</button>{% endif %} </div> {% for game in games %} <ul tabindex="0">{% for command in game.commands %}<li>{% with  %} {% if command.kind == "start" %}New game: {% for seat in command.dealt.seats %}{{ seat.name }}{% if not forloop.last %}, {% endif %}{% endfor %}{% elif command.kind %}{{ command.kind|capfirst }} {{ command.text }}{% else %}{% if command.takesBack %}Undo hand{% else %}Hand{% endif %} {{ command.hand }}: {% for entry in command.entries %}{{ entry.name }} {{ entry.points|default:"out" }}{% if not forloop.last %}, {% endif %}{% endfor %}{% endif %}{{ ending }} {% endwith %}</li>{% endfor %}</ul> {% endfor %} {% if not in_memory %} <p class="soft"> {% if must_stay_open %}Keep this page open to go on: it cannot be opened again until the server is back.{% endif %} {% if installed %}Only this home-screen app has them, not the browser. {% elif safari %}Only Safari has them: a home-screen app does not share its storage, and Safari clears it after seven days without a visit. {% elif persistent %}Only this browser has them, until you clear its data. {% else %}Only this browser has them, and it may clear them if the phone runs short of space.{% endif %} {% if can_save %}A saved file can be imported later, and nothing is doubled.{% endif %} </p> {% endif %} </div> </details> {% elif status %} <p role="status">{{ status }}</p> {% endif %} ';function un(e){return{format:1,games:e.map(Va)}}function Va({sheet:e,parked:t}){let{uid:n,day:a,title:s,stopped:i,rules:r}=e.game;return{id:n,date:a,title:s,note:t.map(({hand:o,entries:l})=>`${o}: ${l.map(({name:d,points:c})=>`${d} ${c}`).join(", ")}`).join(`
`),stopped:i,players:e.seats.map(o=>o.name),totals:je(e,o=>e.total(o)),rules:r.stored,preset:r.preset,rules_name:r.saved_as,seats:je(e,o=>({first_hand:o.first_hand,last_hand:o.last_hand,starting_points:e.total(o,0),starts_level:o.starting_points===null,breaks:o.breaks})),hands:e.hands.filter(o=>e.hasScores(o)).map(o=>({number:o,dealer:e.dealer(o).name,scores:je(e,l=>e.points(o,l)??void 0),cards:je(e,l=>e.cards(o,l).join(" ")||void 0)})),next_dealers:e.hasScores(e.hand)?{}:{[e.hand]:e.dealer(e.hand).name}}}function je(e,t){return Object.fromEntries(e.seats.map(n=>[n.name,t(n)]))}var Ya=$(fn),re=class{constructor(t){this.courier=t,this.persistent=!1,this.asked=!1;let n=a=>()=>{let{command:s,setback:i}=this.courier.question??{};s&&i&&a(s,i),t.onChange(),t.send()};_("click","#discard",n(Xa));for(let a of["join","keepBoth"]){let s=n((i,{rival:r})=>{i.kind==="start"&&r&&t[a](i,r)});_("click",`#waiting [value=${a}]`,s)}_("click","#save-waiting",Za)}draw({game:t,hiding:n,covered:a,status:s=""}){let i=g().filter(l=>!a&&l.id!==n),r=m("#waiting");r.hidden=!(i.length||s);let o=i.length?this.describe(i,t):{question:null};r.className=`notice ${o.question?"error":"warning"}`,E(r,Ya({...o,status:s,open:!!r.querySelector("details[open]")})),i.length&&!this.asked&&this.askToPersist()}describe(t,n){let a=t.flatMap(c=>c.kind||c.takesBack?[]:[`${c.game}:${c.hand}`]),{command:s,setback:i}=this.courier.question??{},r=N().map(c=>{let u=T(R(g(c)[0]),c),f=u?.sheet.seats.map(w=>w.name)??[],b=u?.parked.length?u.sheet.hand:0;return{names:f,blocker:b,known:f.length>0,commands:t.filter(w=>w.game===c)}}),o=s?.kind==="start"?s.dealt:null,l=c=>c?.seats.map(u=>u.name).join(`
`),d=navigator.userAgent;return{games:r.filter(c=>c.commands.length),starts:t.filter(c=>c.kind==="start").length,hands:new Set(a).size,question:s&&{...i,command:s,here:s.game===n,path:h(R(s),s.game)},offline:p.offline,rival_hands:i?.rival&&new H(i.rival).played,can_review:s&&!!T(R(s),s.game)?.sheet.seats.length,can_join:o&&i?.rival&&l(o)===l(i.rival),excuse:t.map(({id:c})=>this.courier.setbacks.get(c)).find(c=>c?.kind==="later")?.message,blocker:r.find(c=>c.blocker)?.blocker,can_save:r.some(c=>c.known),in_memory:Z(),must_stay_open:p.offline&&!navigator.serviceWorker,persistent:this.persistent,safari:/iPhone|iPad|Version\/.*Safari/.test(d)&&!/Android/.test(d),installed:matchMedia("(display-mode: standalone)").matches}}async askToPersist(){this.asked=!0,this.persistent=!!await navigator.storage?.persist?.(),this.persistent&&!this.courier.stopped&&this.courier.onChange()}};function Xa(e,t){let n=e.kind==="start"||t.kind==="gone"?g(e.game):[e];confirm(M("discard",{commands:n}))&&n.forEach(q)}function Za(){let e=N().flatMap(n=>T(R(g(n)[0]),n)??[]),t=JSON.stringify(un(e.filter(({sheet:n})=>n.seats.length)));ce(new File([t],"kings-waiting-games.json",{type:"application/json"}))}async function mn(e,t){e.untried&&K({...e,untried:!1});let n=Date.now(),[a,s]=es(e),i=h(t,e.kind==="start"?void 0:e.game)+a,{status:r,data:o,excuse:l,retryAfterMs:d}=await Et(i,new URLSearchParams(s),h(t));if(r===200&&o?.uid===e.game){P(o,n);let u=e.kind==="start"&&D(t);return u&&we({...u,running:[...new Set([e.game,...u.running])]}),q(e),null}if(o?.state&&P(o.state,n),o?.message)return{...o,kind:"refused",revision:o.state?.revision,retryAfterMs:d};let c=l&&r===400?"refused":l&&[404,410].includes(r)?"gone":"later";return c==="gone"&&Fe.add(t),{kind:c,message:l,retryAfterMs:d}}function es(e){return e.kind==="start"?["games/start/",ts(e)]:e.kind?[`${e.kind}/`,at({request:e.id,change:e.change})]:[e.takesBack?"take-back/":`hands/${e.hand}/`,ns(e)]}function ts({game:e,dealt:{day:t,rules:n,seats:a,dealers:s},zone:i,rematchOf:r,known:o}){return at({uid:e,day:t,zone:i,rematch_of:r,known:o,player:a.map(l=>l.name),dealer:s[1]-1,rules:JSON.stringify(n.stored),preset:n.preset,saved_as:n.saved_as})}function ns(e){let t=e.entries.flatMap(({seat:a,points:s,cards:i,shown:r})=>[[`shown-${a}`,String(r??"")],i.length?[`cards-${a}`,i.join(" ")]:[`score-${a}`,String(s)]]),n=at({request:e.takesBack??e.id,without:e.without,stayed:e.stayed??[],out:e.stuck?"nobody":[],confirmed:e.confirmed?1:[],partial:e.partial?1:[]});return[...t,...n]}function at(e){return Object.entries(e).flatMap(([t,n])=>[n].flat().map(a=>[t,String(a)]))}var[as,ss]=[1e3,8e3],is=15e3,st="kings.joined",oe=class{constructor(t,n){this.onChange=t,this.onNotice=n,this.setbacks=new Map,this.round=null,this.failures=0,this.notBefore=0,this.timer=0,this.stopped=!1}send(){return!this.round&&Date.now()>=this.notBefore&&(this.round=this.sendAll().finally(()=>{this.round=null,this.schedule()})),this.round??Promise.resolve()}stop(){this.stopped=!0,clearTimeout(this.timer)}async sendAll(){for(let t=this.next();t&&!this.stopped;t=this.next()){let n=R(t),a=await mn(t,n);if(this.setbacks.delete(t.id),a&&!this.settle(t,a)&&this.setbacks.set(t.id,{...a,key:n}),this.failures=a?.kind==="later"?this.failures+1:0,this.notBefore=a?.retryAfterMs?Date.now()+a.retryAfterMs:0,this.stopped||this.onChange(),this.failures)return}this.failures=0}schedule(){if(clearTimeout(this.timer),this.stopped||!g().length)return;let t=Math.min(as*2**(this.failures-1),ss),n=this.failures?Math.max(t,this.notBefore-Date.now()):is;this.timer=setTimeout(()=>this.failures?this.send():this.lookAgain(),n)}async lookAgain(){for(let t of N()){let[n]=g(t),a=Date.now(),{data:s}=n?await S(h(R(n),t)):{data:null};s?.uid===t&&(P(s,a),this.setbacks.get(n.id)?.kind==="gone"&&this.setbacks.delete(n.id))}await this.send(),this.stopped||this.onChange()}next(){let t=g().flatMap(n=>n.kind==="start"?[n.game]:[]);for(let n of N()){let a=1/0;for(let s of pn(n)){let i=s.kind?0:s.hand,r=s.kind==="start"&&t.includes(s.rematchOf),o=this.standing(s);if(o||r)a=Math.min(a,o?.kind==="refused"?i:0);else if(i?i<a:a===1/0)return s}}}get question(){let t=N().flatMap(pn).find(a=>this.standing(a)),n=t&&this.standing(t);return t&&n&&{command:t,setback:n}}standing(t){let n=this.setbacks.get(t.id);if(!n||n.kind==="later"||n.key!==R(t))return;let{revision:a=-1}=ie(n.key,t.game)??{};return(n.revision??a)===a?n:void 0}settle(t,{kind:n,message:a,rival:s}){if(n!=="refused")return!1;if(t.kind==="start"){if(!s||g(t.game).length>1)return!1;s.stopped||new H(s).finished?this.keepBoth(t,s):this.join(t,s)}else if(t.kind||t.takesBack)q(t),this.onNotice(a);else{let i=g(t.game).flatMap(r=>!r.kind&&!r.takesBack&&r.hand===t.hand?[r]:[]);if(i.length<2)return!1;K({...Bt(i),id:L(),untried:!0}),i.forEach(q)}return!0}keepBoth(t,n){K({...t,known:[...t.known,n.uid]}),this.setbacks.delete(t.id)}join(t,n){P(n),O(st,{...x(st),[t.game]:n.uid});for(let a of g())a.kind==="start"&&a.rematchOf===t.game?K({...a,rematchOf:n.uid}):!a.kind&&a.game===t.game&&K({...a,game:n.uid});q(t)}};function pn(e){let t=g(e);return(t[0]&&T(R(t[0]),e)?.ready)??t}function hn(e){return x(st)?.[e]??e}var rs=5e4,gn=3e4,os=30*6e4,ls=3e4,ds=8e3,Y=class{constructor(t){this.subject=t,this.source=null,this.streaming=!1,this.streamTriedAt=-1/0,this.failures=0,this.activeAt=Date.now(),this.timer=0,this.stopped=!1}start(){let t=()=>{this.activeAt=Date.now(),this.restart(),document.hidden||this.poll()};y(document,"visibilitychange",t),y(window,"online",t),y(window,"offline",t),y(window,"pageshow",n=>n.persisted&&t()),y(window,"pagehide",()=>this.close());for(let n of["pointerdown","keydown"])y(window,n,()=>{this.idle&&!this.streaming&&t(),this.activeAt=Date.now()});Q(()=>{this.stopped=!0,this.close()}),this.restart()}get idle(){return Date.now()-this.activeAt>os}restart(){this.close(),this.streamTriedAt=-1/0,this.carryOn()}async poll(){clearTimeout(this.timer);let t=await this.subject.fetch();t&&this.failures&&(this.streamTriedAt=-1/0),this.failures=t?0:this.failures+1,t||this.close(),this.carryOn()}carryOn(){if(clearTimeout(this.timer),this.stopped||document.hidden)return;let t=!this.failures&&Date.now()-this.streamTriedAt>gn;!this.source&&t&&this.subject.stream()&&this.open();let n=Math.min(this.subject.pollMs*2**this.failures,ds),a=this.streaming?rs:this.idle?ls:n;this.timer=setTimeout(()=>{this.streaming&&this.close(),this.poll()},a)}open(){this.streamTriedAt=Date.now();let t=new EventSource(this.subject.stream());this.source=t,t.addEventListener("beat",()=>this.carryOn()),t.onmessage=({data:n})=>{this.streaming=!0;let a=this.subject.isNews(n);a&&(this.activeAt=Date.now()),a||p.offline?this.poll():this.carryOn()},t.onerror=()=>{this.streaming&&(this.streamTriedAt=Date.now()-gn+this.subject.pollMs),this.close(),this.poll()}}close(){clearTimeout(this.timer),this.source?.close(),this.source=null,this.streaming=!1}};var wn="kings.reloaded",cs=1e4;function fs(){Math.abs(Date.now()-x(wn))<cs||(O(wn,Date.now()),location.replace(location.href))}var Ee=class{constructor({key:t,game:n,wasDrawn:a},s,i){this.onNews=i,this.key=t,this.game=n,this.wasDrawn=a,this.unconfirmed=!a&&/^\d+$/.test(A(location.pathname).game),this.gone="",this.release=document.documentElement.dataset.release??"",this.outdated=!1,this.live=new Y({stream:()=>this.saved&&!this.gone?`${h(t,this.game)}events/`:"",isNews:r=>r!==String(this.saved?.revision),fetch:()=>this.fetch(),pollMs:Number(s.dataset.pollMs)})}start(){this.live.start(),this.wasDrawn||this.live.poll()}get saved(){return ie(this.key,this.game)}get projection(){return T(this.key,this.game)}switchTo(t){Object.assign(this,{game:t,gone:"",unconfirmed:!1}),this.live.restart()}reloadIfOutdated(){this.outdated&&fs()}async fetch(){let{game:t,saved:n}=this,a=Date.now(),s=n&&this.wasDrawn?`?since=${n.revision}`:"",{status:i,data:r,excuse:o}=await S(h(this.key,t)+s);if(t!==this.game)return!0;let l=!!o&&[404,410].includes(i),d=g(t).some(c=>c.kind==="start");return r?.uid&&[r.uid,String(r.id)].includes(t)&&(this.outdated=r.release!==this.release,r.version===2&&P(r,a),Object.assign(this,{game:r.uid,wasDrawn:!0,unconfirmed:!1})),l&&this.unconfirmed&&(this.outdated=!0),(l||r||i===204)&&(this.gone=l&&!(d&&i===404)?o:""),this.onNews(),!!r||i===204||l&&!this.gone}};var us=30*6e4;function bn(){let e=null,[t,n]=[!1,0],a=()=>{e?.then(i=>i?.release()),e=null},s=()=>{if(clearTimeout(n),!t||document.hidden)return a();n=setTimeout(a,us),e=e??navigator.wakeLock?.request("screen").catch(()=>e=null)};return y(document,"visibilitychange",s),y(window,"click",s),Q(a),i=>{t=i,s()}}function it(e){return e.reduce((t,n)=>t+n,0)}var rt="kings.draft.";function ms(e,t,n){return{version:1,game:e.game.uid,hand:t,cells:[],selected:0,stuck:e.isStuck(t),only:n,without:[],open:!1,replaces:null}}function kn(e,t,n){return e.cards.length?it(e.cards.map(a=>t.value(n,a))):/^\d+(\+\d+)*\+?$/.test(e.text)?it(e.text.split("+").map(Number)):Number.NaN}function yn(e,t){let n=e.entries.map(({seat:a,name:s,points:i,cards:r,shown:o})=>{let l=i===o&&!t.game.scores[`${e.hand}:${a}`],d=l||i!==o||r.length>0;return{seat:a,name:s,text:r.length?"":String(i),cards:r,shown:l?null:o,touched:d}});return{...ms(t,e.hand,e.partial?n[0].seat:null),cells:n,stuck:e.stuck,without:e.without,stayed:e.stayed}}function xn(e){return G(`${rt}${e}.`).map(x).filter(t=>t?.version===1)}function ot(e){return O(`${rt}${e.game}.${e.hand}`,e)}function ps(e){F(`${rt}${e.game}.${e.hand}`)}function vn(e,t){for(let n of xn(e))ot({...n,game:t}),ps(n)}function Sn(e){return(xn(e.game.uid).find(({hand:a,replaces:s})=>a===e.hand&&!s)?.cells.filter(a=>a.touched&&kn(a,e,e.hand)>=0)??[]).map(a=>({seat:a.seat,points:kn(a,e,e.hand)}))}var _n=`/* A finished game: the podium, tonight's tally and the summary. */
.ending {
  overflow: hidden;
  background:
    radial-gradient(circle at 50% 58%, #e5b43838, #14432e00 34%, #14432e 72%),
    repeating-conic-gradient(at 50% 58%, #1c573c 0 7.5deg, #14432e 0 15deg) var(--felt);
  text-align: center;
}
.hero.ending > div {
  display: block;
  padding: 0;
}
.ending .leave,
.ending #undo {
  position: absolute;
  top: 0;
  margin: 0;
}
.ending #undo {
  right: 0;
}
.ending #undo .button {
  padding: 0 12px;
  border: 0;
  background: none;
  color: inherit;
  font-size: min(0.875rem, 6vw);
}
.ending #undo .icon {
  display: none;
}
.ending #now {
  display: flex;
  flex-direction: column-reverse;
}
.ending .progress {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.3em;
  align-content: center;
  justify-content: center;
  min-height: 44px;
  padding: 0 68px;
  font-size: min(0.8125rem, 6vw);
}
.hero.ending h2 {
  padding: 0 12px;
  color: #f5cf63;
  font: 700 min(2.375rem, 10vw) / 1.1 var(--serif);
}
.hero #story {
  min-height: 1.6em;
  padding: 4px 12px 0;
  color: var(--on-felt);
  font-size: 0.875rem;
}
.podium {
  display: flex;
  flex-wrap: wrap;
  align-items: flex-end;
  justify-content: center;
  padding: 26px 0 0;
  font-size: min(1rem, 5.5vw);
  list-style: none;
}
.podium li {
  display: flex;
  gap: 4px;
  align-items: center;
}
.step {
  flex-direction: column;
  width: 29%;
  margin: 0 2px;
}
.step:nth-child(2) {
  order: -1;
}
.step .name {
  max-width: 100%;
  font-size: 0.875em;
  line-height: 1.1;
}
.step .result {
  display: grid;
  gap: 0.15em;
  align-content: center;
  width: 100%;
  height: 3.25em;
  border-radius: 12px 12px 0 0;
  background: linear-gradient(#fffdf6, #0000) #e6dcc2;
  color: var(--on-gold);
  font-weight: 700;
  line-height: 1.1;
}
.step .result b {
  color: inherit;
}
.place-2 .result {
  height: 4.25em;
}
.place-1 .result {
  gap: 0.55em;
  height: 5.5em;
  background: linear-gradient(#f7d670, #0000) #dca72a;
}
.step .player-chip {
  font-size: 1.1em;
}
.place-1 .player-chip {
  font-size: 1.5em;
}
.place-1 .total {
  font-size: 2.125em;
}
.podium .rest {
  width: 100%;
  padding: 5px max(16px, 50% - 130px);
  background: var(--felt-deep);
  text-align: left;
}
.rest .result {
  display: contents;
}
.rest .rank {
  order: -1;
  width: 2.4em;
  color: var(--on-felt-soft);
}
.rest .player-chip {
  margin-right: 4px;
  font-size: 0.625em;
}
.rest .name {
  flex: 1;
  font-size: 0.875em;
}
.rest .total {
  font-size: 1em;
}

.summary {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  padding: 4px 12px;
}
.tonight,
.tonight ul,
.tonight li {
  display: flex;
  flex-wrap: wrap;
  gap: 6px 14px;
  align-items: center;
}
.tonight {
  justify-content: space-between;
  padding: 8px 12px;
  border-radius: 16px;
  background: var(--line);
}
.tonight h3 {
  font-size: 1rem;
}
.tonight small {
  display: block;
  font-size: 0.75rem;
  font-weight: 400;
}
.tonight ul {
  padding: 0;
}
.tonight li {
  gap: 5px;
  font-size: 1.125rem;
}
.tonight .player-chip {
  font-size: 0.6875rem;
}
.summary table {
  border-collapse: collapse;
  font-size: min(1rem, 6vw);
}
.summary th,
.summary td {
  padding: 6px 2px 6px 8px;
  border-bottom: 1px solid var(--line);
  text-align: right;
}
.summary thead th {
  color: var(--soft);
  font-size: 0.75em;
  line-height: 1.15;
}
.summary tr > :first-child {
  padding-left: 2px;
  text-align: left;
  word-break: break-word;
}

@media screen {
  [data-tab="scores"] .ending ~ .record {
    order: 1;
  }
  [data-tab="sheet"] .ending #story {
    padding-bottom: 12px;
  }
  #share-picture {
    font-size: 0.9375rem;
  }
}
/* Rematch stays in reach, just above the tabs, while the rest scrolls. */
@media screen and (max-width: 859px) and (min-height: 30em) {
  [data-tab="scores"] .ending ~ .actions {
    position: sticky;
    bottom: calc(var(--tabs, 46px) + env(safe-area-inset-bottom));
    margin-top: auto;
    background: var(--paper);
  }
  @media (min-height: 640px) {
    .actions {
      --tabs: 58px;
    }
  }
}
@media screen and (min-width: 860px) and (min-height: 500px) {
  #game .ending {
    grid-area: 1 / 2;
    margin: 24px 12px 0;
    border-radius: 20px;
  }
  #game .ending ~ .record,
  #game .final .sheet {
    grid-row-start: 1;
    margin-top: 20px;
  }
}
`;var An=`/* The pad. It fills the screen and never scrolls: the keys take the height that the players leave.
   The script sets data-room: "crowded" for seven or eight players, "tight" to show one at a time. */
.pad {
  position: fixed;
  z-index: 3;
  top: 0;
  right: env(safe-area-inset-right);
  bottom: 0;
  left: env(safe-area-inset-left);
  display: flex;
  flex-direction: column;
  overflow-y: auto;
  background: var(--paper);
}
.pad-top {
  flex: none;
  padding: 0 6px 8px;
}
.pad-head {
  display: flex;
  align-items: center;
  min-height: 44px;
  padding-right: 8px;
  --card: 24px;
}
.pad-head > div {
  flex: 1;
  min-width: 0;
}
.close {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  width: 44px;
  height: 44px;
  margin-left: -6px;
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
  outline-offset: -4px;
}
.pad-head h2 {
  font-size: min(1rem, 7vw);
}
.pad-head p {
  color: var(--on-felt-soft);
  font-size: min(0.75rem, 5.5vw);
  line-height: 1.2;
}
.pad-head .overtaken {
  color: #f5cf63;
  font-weight: 700;
}

.pad-seats {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 3px;
}
.pad-seats > div {
  position: relative;
}
.tile {
  display: flex;
  gap: 5px;
  align-items: center;
  width: 100%;
  min-height: 44px;
  padding: 0 7px 0 5px;
  border: 0;
  border-radius: 13px;
  background: var(--felt-deep);
  font-size: 0.875rem;
  font-weight: 700;
  letter-spacing: -0.02em;
  line-height: 1.1;
  text-align: left;
  cursor: pointer;
}
.tile:focus {
  outline-offset: -2px;
}
.tile .player-chip {
  font-size: 0.72em;
}
.tile .label {
  flex: 1;
  min-width: 0;
  max-height: 2.3em;
  overflow: hidden;
  text-overflow: ellipsis;
  overflow-wrap: normal;
}
.tile .long {
  font-size: 0.8em;
}
/* Room for three digits from the start, so that nothing moves while they are typed. */
.tile b {
  flex: none;
  min-width: 3ch;
  font-size: 1.125rem;
  font-variant-numeric: tabular-nums;
  text-align: right;
}
.tile.out b {
  color: #a5e2c0;
  font-size: 0.875rem;
}
.chosen .tile {
  background: #faf6ec;
  box-shadow: inset 0 0 0 2px var(--gold);
  color: var(--on-gold);
}
.chosen .out b {
  color: #1c6b3f;
}
.tile.wrong {
  box-shadow: inset 0 0 0 3px #e5534b;
}
.also-out {
  position: absolute;
  top: 0;
  right: 0;
  width: 44px;
  height: 100%;
  padding: 4px 3px 4px 0;
  border: 0;
  background: none;
  cursor: pointer;
}
.also-out span {
  display: flex;
  align-items: center;
  justify-content: center;
  height: 100%;
  border-radius: 10px;
  background: #216345;
  color: #fff;
  font-size: min(0.8125rem, 17px);
  font-weight: 700;
}

.pad-message {
  position: relative;
  display: flex;
  flex-direction: column;
  justify-content: center;
  height: 54px;
  text-align: center;
}
#pad-parts {
  overflow: hidden;
  color: var(--on-felt-soft);
  font-size: 12px;
  line-height: 1.2;
  text-overflow: ellipsis;
  white-space: nowrap;
}
/* The hand's score keeps the middle, so that nothing moves while it is typed. */
#pad-sum {
  display: grid;
  grid-template-columns: 1fr minmax(3.1em, auto) 1fr;
  gap: 6px;
  align-items: baseline;
  color: var(--on-felt-soft);
  font-size: min(1.375rem, 8.5vw);
  font-variant-numeric: tabular-nums;
  line-height: 1.05;
  text-align: right;
  white-space: nowrap;
}
#pad-sum.long {
  font-size: min(1.375rem, 7vw);
}
#pad-sum > :last-child {
  text-align: left;
}
#pad-sum b {
  color: var(--on-felt);
}
#pad-sum u {
  border-bottom: 3px solid;
  color: #f5cf63;
  font-size: 1.5em;
  font-weight: 700;
  text-align: center;
  text-decoration: none;
}
.pad-message .wrong {
  padding: 2px 8px;
  overflow-y: auto;
  border-radius: 10px;
  background: #fde7e3;
  color: #8c1d18;
  font-size: min(0.875rem, 17px);
  font-weight: 700;
  line-height: 1.2;
}

.pad-who,
.pad-question,
.pad-entry {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  gap: 6px;
  justify-content: flex-end;
  padding: 8px 6px 0;
}
.pad-who h3 {
  padding: 0 6px;
  font-size: min(1.125rem, 8vw);
}
#pad-outs {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(8.5rem, 40%), 1fr));
  gap: 6px;
}
#pad-outs .button {
  justify-content: flex-start;
  min-height: 60px;
  padding: 4px 8px;
  font-size: min(0.9375rem, 8vw);
  text-align: left;
}
#pad-outs .player-chip {
  font-size: 0.8em;
}
#pad-outs span {
  min-width: 0;
}
.pad-who > button {
  border-style: dashed;
  background: none;
}
.pad-who .quiet {
  font-size: 0.875rem;
}
.pad-question p {
  padding: 12px;
  border-radius: var(--radius);
  background: var(--gold-wash);
  font-size: min(1rem, 6.5vw);
  font-weight: 700;
}
.pad-question .button {
  min-height: 48px;
  font-size: min(1rem, 7vw);
}

.pad-entry {
  gap: 3px;
  padding-top: 6px;
}
.pad-modes {
  display: flex;
}
.pad .pad-modes .switch {
  flex: 2 1 auto;
  flex-wrap: nowrap;
}
.pad-modes .button {
  padding: 0 8px;
  font-size: min(0.875rem, 5.2vw);
  white-space: nowrap;
}
.keys {
  display: grid;
  flex: 1;
  grid-auto-rows: minmax(44px, 1fr);
  gap: 3px;
  max-height: 26rem;
}
.keys.numbers {
  grid-template-columns: repeat(3, minmax(0, 1fr));
}
.keys.cards {
  grid-template-columns: repeat(5, minmax(0, 1fr));
  --card: min(12vw, 5vh, 52px);
}
.keys .button {
  position: relative;
  padding: 0;
  border-color: var(--line);
  box-shadow: 0 1.5px var(--edge);
  font-size: min(1.5rem, 7.5vh);
  line-height: 1;
}
.keys [data-value="+"],
.keys [data-do="erase"] {
  background: var(--line);
}
.keys small {
  position: absolute;
  top: 1px;
  right: 1px;
  padding: 2px 4px;
  border-radius: 1em;
  background: var(--accent);
  color: var(--paper);
  font-size: min(0.625rem, 14px);
}
.keys .gilded {
  border-color: var(--gold);
  background: var(--gold-wash);
}
.tray {
  display: flex;
  flex: none;
  height: 44px;
  overflow-x: auto;
  overflow-y: hidden;
  --card: 28px;
}
.tray:empty::before {
  margin: auto;
  color: var(--soft);
  content: attr(data-empty);
  font-size: min(0.875rem, 5vw);
}
.tray button {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  width: 44px;
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
  outline-offset: -3px;
}
.gilded .card {
  background: #fff7d9;
  box-shadow: 0 0 0 2px var(--gold);
}

.pad-foot {
  display: flex;
  gap: 4px;
  padding: 6px 6px max(8px, env(safe-area-inset-bottom));
}
.pad-foot .button {
  flex: 2 1 auto;
  min-height: 46px;
  padding: 0 6px;
  font-size: min(1rem, 8vw);
  white-space: nowrap;
}
.pad-foot .button:first-child {
  flex-grow: 1;
}
#pad-previous {
  flex: 0 0 64px;
}
.pad[aria-busy="true"] :is(.pad-entry, .pad-foot) {
  filter: grayscale(1);
}

[data-room="tight"] .pad-seats {
  grid-template-columns: minmax(0, 1fr);
}
[data-room="tight"] .pad-seats > :not(.chosen),
[data-room="tight"] #pad-worth:not(.overtaken) {
  display: none;
}
[data-room="tight"] .tile {
  font-size: min(1rem, 8vw);
}
[data-room="tight"] .tile b {
  font-size: 1.125em;
}
[data-room="tight"] .pad-foot [data-do="everyone"] {
  font-size: min(1rem, 6vw);
}
/* The sum takes the title's place, which leaves room for a fourth row of players. */
@media (max-height: 639px) {
  [data-room="crowded"] .pad-top {
    position: relative;
    padding-top: 4px;
  }
  [data-room="crowded"]:is([data-step="numbers"], [data-step="cards"]) .pad-message {
    position: absolute;
    top: 0;
    right: 42px;
    left: 44px;
    height: 47px;
  }
  [data-room="crowded"]:is([data-step="numbers"], [data-step="cards"]) .pad-head > div {
    opacity: 0;
  }
}

.entering :is(.news, #standings, #chart, .actions, #waiting, .said, .toast) {
  visibility: hidden;
}
@media screen and (max-width: 859px), screen and (max-height: 499px) {
  .entering {
    height: 100vh;
    overflow: hidden;
  }
  .entering :is(.leave, #undo, .record, .tabs) {
    visibility: hidden;
  }
  /* A closed pad stays laid out over the page, so opening it on an old phone is only a matter of painting. */
  .pad.rehearsed[hidden] {
    display: flex !important;
    visibility: hidden;
  }
}
@media screen and (min-width: 360px) and (min-height: 640px) {
  .pad-top {
    padding: 4px 10px 12px;
  }
  .pad-seats,
  .keys,
  .pad-entry,
  .pad-foot {
    gap: 6px;
  }
}
@media screen and (min-width: 360px) and (min-height: 760px) {
  .pad:not([data-room="tight"]) .tile {
    min-height: 52px;
    font-size: 1rem;
  }
  .pad-message {
    height: 76px;
  }
  #pad-sum {
    font-size: min(1.875rem, 8.5vw);
  }
  .pad-foot .button {
    min-height: 54px;
  }
}
@media screen and (min-width: 520px) and (max-height: 499px) {
  .pad:not([hidden]) {
    display: grid;
    grid-template: minmax(min-content, 1fr) auto / repeat(2, minmax(0, 1fr));
  }
  .pad-top {
    grid-row: 1 / 3;
    border-radius: 0;
  }
  .pad:not([data-room="tight"]) .tile {
    gap: 3px;
    padding: 0 5px 0 3px;
    font-size: 0.75rem;
  }
  .pad:not([data-room="tight"]) .tile b {
    font-size: 0.9375rem;
  }
  .keys.cards {
    --card: 28px;
  }
  .pad-entry {
    padding-top: 2px;
  }
  .pad-foot {
    padding-top: 3px;
    padding-bottom: max(5px, env(safe-area-inset-bottom));
  }
  .pad-foot .button {
    min-height: 44px;
  }
  .pad .pad-foot .button,
  .pad-modes .button {
    font-size: min(0.875rem, 2.4vw);
  }
  [data-room="tight"] .tile {
    font-size: min(1rem, 4vw);
  }
  #pad-sum,
  #pad-sum.long {
    font-size: min(1.375rem, 4vw);
  }
  #pad-outs {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 3px;
  }
  #pad-outs .button {
    min-height: 44px;
    font-size: min(0.8125rem, 3vw);
  }
}
@media screen and (min-width: 860px) and (min-height: 500px) {
  .pad {
    position: relative;
    grid-row: 1 / -1;
    height: min(44rem, 100vh - 72px);
    margin-top: 12px;
    border-radius: 20px;
    box-shadow:
      0 0 0 1px var(--edge),
      0 8px 30px #0005;
  }
  .entering .leave {
    visibility: hidden;
  }
}
`;var Mn=`/* The race chart. Labels hang outside the plot, in its margins. */
.chart {
  overflow: hidden;
  color: var(--soft);
  font-size: min(0.8125rem, 4.6vw);
  break-inside: avoid;
}
.chart svg {
  flex: none;
  overflow: visible;
  fill: var(--seat, var(--accent));
}
.plot {
  display: block;
  width: calc(100% - 9.4em);
  height: 10.5em;
  margin: 1.1em 0 2em 2.7em;
}
.plot .level {
  stroke: var(--line);
}
.plot .axis {
  font-size: 0.9em;
  fill: var(--soft);
}
.chart .trail,
.chart .pointer,
.chart .joined,
.chart .left {
  fill: none;
  stroke: var(--seat, var(--accent));
  stroke-width: 1.5;
  stroke-linecap: round;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}
.race figcaption b {
  color: var(--ink);
  font-size: 1.2em;
}
.race polygon {
  opacity: 0.1;
}
.race .leader .trail {
  stroke-width: 3.5;
}
.race .pointer {
  stroke-width: 1;
}
.race .joined {
  fill: var(--paper);
}
.race .name {
  font-weight: 700;
}
.race p {
  display: flex;
  gap: 8px;
  align-items: center;
}
.dash-1 .trail {
  stroke-dasharray: 9 5;
}
.dash-2 .trail {
  stroke-dasharray: 0.1 5;
}
.dash-3 .trail {
  stroke-dasharray: 11 5 0.1 5;
}
.dash-4 .trail {
  stroke-dasharray: 3 5;
}
.dash-5 .trail {
  stroke-dasharray: 16 5;
}
.dash-6 .trail {
  stroke-dasharray: 6 4 0.1 4 0.1 4;
}
.dash-7 .trail {
  stroke-dasharray: 2 9;
}
@media (min-width: 600px) {
  .plot {
    height: 14em;
  }
}
`;function On(){document.body.append(U("style",{nonce:he()},_n,An,Mn))}var lt="kings.sort",bs=$(ht),$e=class{constructor(t){this.table=t,this.root=t.root,this.following=new Ee(t.opened,this.root,()=>this.news()),this.courier=new oe(()=>this.refresh(),n=>z(n,"error")),this.banner=new re(this.courier),this.wantAwake=bn(),this.sending="",this.knownRematch=this.rematch,this.keptAt=""}start(){this.table.board=this,m("#behind").remove(),On(),_("click","#sort",()=>{O(lt,{version:1,byPlace:!x(lt)?.byPlace}),this.draw()}),_("submit","#rematch",(t,n)=>{n.preventDefault(),ve(),this.playAgain()}),_("click","#share-picture",()=>this.sheet&&en(this.sheet)),y(window,"storage",t=>ye(t)&&this.refresh()),y(window,"resize",()=>this.draw()),y(window,"beforeunload",t=>Z()&&t.preventDefault()),Q(()=>this.courier.stop()),this.news(),this.following.start()}get sheet(){return this.table.sheet}get rematch(){let t=this.sheet?.game.uid,n=g().find(a=>a.kind==="start"&&a.rematchOf===t);return n&&!T(this.following.key,n.game)?.sheet.finished?n.game:this.sheet?.game.rematches.filter(a=>a.open).pop()?.uid}news(){this.refresh(),!(p.offline||!g().length)&&(this.following.live.failures&&(this.courier.failures=0),this.courier.send())}refresh(){let{following:t}=this;if(this.courier.stopped)return;let n=hn(t.game);if(n!==t.game&&!this.table.busy&&(vn(t.game,n),t.switchTo(n)),this.table.projection=t.projection??this.table.projection,this.draw(),this.keepCopy(),this.table.busy||Z())return;t.reloadIfOutdated();let{rematch:a}=this;a&&a!==this.knownRematch&&!g(t.game).length&&this.open(a)}draw(){let{sheet:t,following:n}=this,{key:a,gone:s}=n,i=p.offline&&(this.table.canScore?"keep scoring":"trying again");this.banner.draw({game:n.game,hiding:this.sending,covered:this.table.busy,status:s||(i?M(i):"")});let r=t?.game,o=t&&!r?.deleted?V(t,ks(t)):null,l=x(lt)?.byPlace,d=g(n.game),c=bs({state:r,running:t?.running,can_score:this.table.canScore,missing:!t&&(s||p.offline),path:h(a,r?.id??n.game),group_path:h(a),board:o,rows:l?o?.ranked:o?.rows,records:d.length?[]:r?.records,me:t?.seat(t.game.me),undo:d.some(f=>!f.kind&&!f.takesBack)||r?.done.slice(-1)[0],redo:r?.undone.slice(-1)[0],rematched:this.rematch,running_totals:this.root.dataset.totals==="running",by_place:l,draft:t?.running&&Sn(t)}),u=t&&o&&Zt(t)||{};E(m("#live"),c.replace(/<!--(\w+)-->/g,(f,b)=>u[b]??"")),this.wantAwake(!!t?.running);for(let f of this.table.afterDraw)f()}playAgain(){let{sheet:t,rematch:n}=this;if(!t?.finished)return;if(n)return this.open(n);let a=ke(t.game,xt(t),t.game);this.sendQuietly(a),this.open(a.game)}async sendQuietly(t,n=1500){let a=!p.offline&&this.courier.next()?.id===t.id,s=this.courier.send();a&&(this.sending=t.id,await Promise.race([s,new Promise(i=>setTimeout(i,n))])),this.sending===t.id&&(this.sending=""),this.refresh()}async open(t){let{following:n}=this;if(this.knownRematch=t,!T(n.key,t)){let{data:a}=await S(h(n.key,t));if(a?.uid!==t)return z(M("needs the server"),"warning");if(P(a),this.table.busy)return}n.switchTo(t),this.table.projection=n.projection,this.knownRematch=this.rematch,this.root.dataset.tab="scores",scrollTo(0,0),this.draw(),m("#headline").focus({preventScroll:!0})}keepCopy(){let{key:t,game:n,gone:a}=this.following,s=`${n} ${this.sheet?.finished}`;s===this.keptAt||p.offline||a||g(n).length||(this.keptAt=s,this.table.canScore?Te(t):navigator.serviceWorker&&Oe())}};function ks(e){let t=Math.max(3,...e.seats.map(s=>String(e.total(s)).length)),n=(Math.min(innerWidth,560)-2.6*Math.min(Ce(),22))/Ce(),a=Math.floor(n/Math.max(2.15,.53*t));return a>6?Math.min(a,ze):Math.max(2,Math.min(6,Math.floor(n/(.68*t+.1))))}function Tn(e){let{dataset:t}=e.root;t.tab=location.pathname.endsWith("/sheet/")?"sheet":"scores",t.totals=location.search.includes("totals=running")?"running":"each",_("click","a[data-tab], a[data-totals]",(n,a)=>{a.ctrlKey||a.metaKey||(a.preventDefault(),Object.assign(t,n.dataset),e.draw())}),_("click","#print",()=>print()),e.table.afterDraw.push(()=>{let{key:n,game:a}=e.following,s=h(n,e.sheet?.game.id??a);for(let o of k(".tabs a"))o.setAttribute("href",s+A(o.getAttribute("href")??"").rest),o.dataset.tab===t.tab?o.setAttribute("aria-current","page"):o.removeAttribute("aria-current");let i=`sheet/${t.totals==="running"?"?totals=running":""}`,r=s+(t.tab==="sheet"?i:"");r!==location.pathname+location.search&&te({},r)})}function jn(e){_("submit","#undo, #redo",async(t,n)=>{n.preventDefault(),ve();let{sheet:a}=e;if(!a)return;let{game:s}=a,i=t.id==="undo"?"undo":"redo",r=g(s.uid),o=r.flatMap(f=>f.kind||f.takesBack?[]:[f]).pop(),l=(i==="undo"?s.done:s.undone).slice(-1)[0],d=s.day<le(new Date)&&!e.table.scoredHere.size;if(o&&i==="undo")return d&&!confirm(M("sure to undo",{command:o,date:s.date}))?void 0:(Ut(o),e.news(),e.sheet&&ot(yn(o,e.sheet)),e.draw(),z(M("taken back",{command:o})));if(!l||r.some(f=>f.kind===i&&f.change===l.id&&!l.patch))return;if(!l.patch&&p.offline)return z(M("needs the server"),"warning");let c={kind:i,text:l.text};(s.me!==null||d&&i==="undo")&&!confirm(M("sure to undo",{command:c,date:d&&s.date}))||(z(M("stepped",c)),await e.sendQuietly(Ht(s,i)))})}var En=' {% for card in cards %}{% with board=card.board %} <a class="playing felt{% if card.qr_code %} table{% endif %}" href="{{ card.path }}" data-game="{{ card.state.uid }}"> {% if board.finished %}<svg class="crown" viewBox="-20 -18 40 33" aria-hidden="true"><use href="#emblem-K"/></svg>{% else %}{% with rank=board.wild suit="H" only %} <svg class="card{% if large %} large{% endif %}{% if is_wild %} wild{% endif %}" data-rank="{{ rank }}"{% if suit %} data-suit="{{ suit }}"{% endif %} viewBox="0 0 60 84" preserveAspectRatio="xMidYMin slice" {% if spoken %}role="img" aria-label="{{ spoken }}"{% else %}aria-hidden="true"{% endif %}> {% if rank == "back" %} <circle cx="30" cy="42" r="19" fill="#741814" stroke="#e5b438"/><use href="#emblem-K" transform="translate(30 42)scale(.66)"/> {% elif rank == "joker" %} <use href="#suit-*" transform="translate(10 11)scale(.56)"/><use href="#emblem-joker" x="30" y="40"/><text class="word" x="30" y="68">JOKER</text> {% if large %}<use href="#suit-*" transform="translate(52 76)scale(-.4)"/>{% endif %} {% elif not suit %} {% if rank == "K" or rank == "Q" or rank == "J" %}<use href="#emblem-{{ rank }}" transform="translate(30 20)scale(.72)"/><text class="alone" x="30" y="72">{{ rank }}</text> {% else %}<text class="alone" x="30" y="57">{{ rank }}</text>{% endif %} {% elif large %} <text x="8.5" y="14">{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(8.5 20)scale(.34)"/> <g transform="rotate(180 30 42)"><text x="8.5" y="14">{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(8.5 20)scale(.34)"/></g> {% if rank == "K" or rank == "Q" or rank == "J" %}<path d="M17 7h36v47M43 77H7V30" fill="none" stroke="#d9b455" stroke-width=".7"/><use href="#emblem-{{ rank }}" transform="translate(30 38)scale(.86)"/><use href="#suit-{{ suit }}" transform="translate(30 61)scale(.55)"/> {% elif rank == "A" %}<use href="#suit-{{ suit }}" transform="translate(30 42)scale(1.5)"/> {% else %}<use href="#pips-{{ rank }}" fill="none" marker-mid="url(#pip-{{ suit }})"/>{% endif %} {% else %} <text x="13.5" y="22"{% if rank == "10" %} textLength="22" lengthAdjust="spacingAndGlyphs"{% endif %}>{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(13.5 34)scale(.7)"/> <g class="picture">{% if rank == "K" or rank == "Q" or rank == "J" %}<use href="#emblem-{{ rank }}" transform="translate(37 62)scale(.92)"/>{% else %}<use href="#suit-{{ suit }}" transform="translate(38 61)scale(1.55)"/>{% endif %}</g> {% endif %} </svg> {% endwith %}{% endif %} <span> <b>{% if board.finished %}{{ board.leaders|join_names }} {{ board.leaders|pluralize:"won,shared the win" }}{% elif card.state.title %}{{ card.state.title }}{% elif cards|length > 1 %}{{ card.names|join_names }}{% else %}Game in progress{% endif %}</b> {% if board.finished %}{{ card.state.date }}{% else %}Hand {{ board.hand }} of {{ board.hands }} · {{ board.wilds }} wild{% endif %}{% if card.waiting %} · not sent yet{% endif %} </span> <span class="totals">{% for row in board.ranked %}<span>{% with colour=row.colour mark=row.mark only %} <span class="player-chip seat-{{ colour }}" data-mark="{{ mark }}" aria-hidden="true">{% if crowned %}<svg viewBox="-20 -18 40 33"><use href="#emblem-K"/></svg>{% endif %}</span> {% endwith %}{{ row.name }} <b>{{ row.total }}</b></span> {% endfor %}</span> {% if card.qr_code %}<img src="{{ card.path }}qr.svg" width="123" height="123" alt="QR code of the player’s link to this table"> {% elif not board.finished %}<span class="button big{% if forloop.first %} primary{% endif %}">Continue</span>{% endif %} </a> {% endwith %}{% endfor %} {% if not cards and not recent and not round_is_over %} <div class="empty"> {% with middle="A" %} <div class="fan"> {% with rank="Q" suit="H" large=True only %} <svg class="card{% if large %} large{% endif %}{% if is_wild %} wild{% endif %}" data-rank="{{ rank }}"{% if suit %} data-suit="{{ suit }}"{% endif %} viewBox="0 0 60 84" preserveAspectRatio="xMidYMin slice" {% if spoken %}role="img" aria-label="{{ spoken }}"{% else %}aria-hidden="true"{% endif %}> {% if rank == "back" %} <circle cx="30" cy="42" r="19" fill="#741814" stroke="#e5b438"/><use href="#emblem-K" transform="translate(30 42)scale(.66)"/> {% elif rank == "joker" %} <use href="#suit-*" transform="translate(10 11)scale(.56)"/><use href="#emblem-joker" x="30" y="40"/><text class="word" x="30" y="68">JOKER</text> {% if large %}<use href="#suit-*" transform="translate(52 76)scale(-.4)"/>{% endif %} {% elif not suit %} {% if rank == "K" or rank == "Q" or rank == "J" %}<use href="#emblem-{{ rank }}" transform="translate(30 20)scale(.72)"/><text class="alone" x="30" y="72">{{ rank }}</text> {% else %}<text class="alone" x="30" y="57">{{ rank }}</text>{% endif %} {% elif large %} <text x="8.5" y="14">{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(8.5 20)scale(.34)"/> <g transform="rotate(180 30 42)"><text x="8.5" y="14">{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(8.5 20)scale(.34)"/></g> {% if rank == "K" or rank == "Q" or rank == "J" %}<path d="M17 7h36v47M43 77H7V30" fill="none" stroke="#d9b455" stroke-width=".7"/><use href="#emblem-{{ rank }}" transform="translate(30 38)scale(.86)"/><use href="#suit-{{ suit }}" transform="translate(30 61)scale(.55)"/> {% elif rank == "A" %}<use href="#suit-{{ suit }}" transform="translate(30 42)scale(1.5)"/> {% else %}<use href="#pips-{{ rank }}" fill="none" marker-mid="url(#pip-{{ suit }})"/>{% endif %} {% else %} <text x="13.5" y="22"{% if rank == "10" %} textLength="22" lengthAdjust="spacingAndGlyphs"{% endif %}>{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(13.5 34)scale(.7)"/> <g class="picture">{% if rank == "K" or rank == "Q" or rank == "J" %}<use href="#emblem-{{ rank }}" transform="translate(37 62)scale(.92)"/>{% else %}<use href="#suit-{{ suit }}" transform="translate(38 61)scale(1.55)"/>{% endif %}</g> {% endif %} </svg> {% endwith %} {% with rank=middle|default:"K" suit="S" large=True only %} <svg class="card{% if large %} large{% endif %}{% if is_wild %} wild{% endif %}" data-rank="{{ rank }}"{% if suit %} data-suit="{{ suit }}"{% endif %} viewBox="0 0 60 84" preserveAspectRatio="xMidYMin slice" {% if spoken %}role="img" aria-label="{{ spoken }}"{% else %}aria-hidden="true"{% endif %}> {% if rank == "back" %} <circle cx="30" cy="42" r="19" fill="#741814" stroke="#e5b438"/><use href="#emblem-K" transform="translate(30 42)scale(.66)"/> {% elif rank == "joker" %} <use href="#suit-*" transform="translate(10 11)scale(.56)"/><use href="#emblem-joker" x="30" y="40"/><text class="word" x="30" y="68">JOKER</text> {% if large %}<use href="#suit-*" transform="translate(52 76)scale(-.4)"/>{% endif %} {% elif not suit %} {% if rank == "K" or rank == "Q" or rank == "J" %}<use href="#emblem-{{ rank }}" transform="translate(30 20)scale(.72)"/><text class="alone" x="30" y="72">{{ rank }}</text> {% else %}<text class="alone" x="30" y="57">{{ rank }}</text>{% endif %} {% elif large %} <text x="8.5" y="14">{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(8.5 20)scale(.34)"/> <g transform="rotate(180 30 42)"><text x="8.5" y="14">{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(8.5 20)scale(.34)"/></g> {% if rank == "K" or rank == "Q" or rank == "J" %}<path d="M17 7h36v47M43 77H7V30" fill="none" stroke="#d9b455" stroke-width=".7"/><use href="#emblem-{{ rank }}" transform="translate(30 38)scale(.86)"/><use href="#suit-{{ suit }}" transform="translate(30 61)scale(.55)"/> {% elif rank == "A" %}<use href="#suit-{{ suit }}" transform="translate(30 42)scale(1.5)"/> {% else %}<use href="#pips-{{ rank }}" fill="none" marker-mid="url(#pip-{{ suit }})"/>{% endif %} {% else %} <text x="13.5" y="22"{% if rank == "10" %} textLength="22" lengthAdjust="spacingAndGlyphs"{% endif %}>{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(13.5 34)scale(.7)"/> <g class="picture">{% if rank == "K" or rank == "Q" or rank == "J" %}<use href="#emblem-{{ rank }}" transform="translate(37 62)scale(.92)"/>{% else %}<use href="#suit-{{ suit }}" transform="translate(38 61)scale(1.55)"/>{% endif %}</g> {% endif %} </svg> {% endwith %} {% with rank="joker" large=True only %} <svg class="card{% if large %} large{% endif %}{% if is_wild %} wild{% endif %}" data-rank="{{ rank }}"{% if suit %} data-suit="{{ suit }}"{% endif %} viewBox="0 0 60 84" preserveAspectRatio="xMidYMin slice" {% if spoken %}role="img" aria-label="{{ spoken }}"{% else %}aria-hidden="true"{% endif %}> {% if rank == "back" %} <circle cx="30" cy="42" r="19" fill="#741814" stroke="#e5b438"/><use href="#emblem-K" transform="translate(30 42)scale(.66)"/> {% elif rank == "joker" %} <use href="#suit-*" transform="translate(10 11)scale(.56)"/><use href="#emblem-joker" x="30" y="40"/><text class="word" x="30" y="68">JOKER</text> {% if large %}<use href="#suit-*" transform="translate(52 76)scale(-.4)"/>{% endif %} {% elif not suit %} {% if rank == "K" or rank == "Q" or rank == "J" %}<use href="#emblem-{{ rank }}" transform="translate(30 20)scale(.72)"/><text class="alone" x="30" y="72">{{ rank }}</text> {% else %}<text class="alone" x="30" y="57">{{ rank }}</text>{% endif %} {% elif large %} <text x="8.5" y="14">{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(8.5 20)scale(.34)"/> <g transform="rotate(180 30 42)"><text x="8.5" y="14">{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(8.5 20)scale(.34)"/></g> {% if rank == "K" or rank == "Q" or rank == "J" %}<path d="M17 7h36v47M43 77H7V30" fill="none" stroke="#d9b455" stroke-width=".7"/><use href="#emblem-{{ rank }}" transform="translate(30 38)scale(.86)"/><use href="#suit-{{ suit }}" transform="translate(30 61)scale(.55)"/> {% elif rank == "A" %}<use href="#suit-{{ suit }}" transform="translate(30 42)scale(1.5)"/> {% else %}<use href="#pips-{{ rank }}" fill="none" marker-mid="url(#pip-{{ suit }})"/>{% endif %} {% else %} <text x="13.5" y="22"{% if rank == "10" %} textLength="22" lengthAdjust="spacingAndGlyphs"{% endif %}>{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(13.5 34)scale(.7)"/> <g class="picture">{% if rank == "K" or rank == "Q" or rank == "J" %}<use href="#emblem-{{ rank }}" transform="translate(37 62)scale(.92)"/>{% else %}<use href="#suit-{{ suit }}" transform="translate(38 61)scale(1.55)"/>{% endif %}</g> {% endif %} </svg> {% endwith %} </div> {% endwith %} <h2>Shuffle up</h2> <p>Add the players and deal. Kings keeps the wild, the dealer and the totals.</p> </div> {% endif %} <a class="button big{% if not round_is_over and not cards or not round_is_over and cards.0.board.finished %} primary{% endif %}" id="new-game" href="{{ new_game_path }}">New game</a> ';function $n(e,t,n){let a="",s=d=>{let c=a;return a=d,d!==c},i=Promise.resolve(!0),r=!1,o=()=>{let d=()=>(r=!1,t());return r||(i=i.then(d,d)),r=!0,i},l=new Y({stream:()=>`${h(e)}events/`,isNews:s,fetch:o,pollMs:n});l.start(),l.poll()}var xs=5e3,vs=$(En),Le=class{constructor(t,n){this.key=t,this.courier=n,this.trustPage=!document.documentElement.dataset.kept}follow(){$n(this.key,()=>this.fetch(),xs)}async fetch(){let t=await tt(this.key);return!t||this.courier.stopped?!1:(this.trustPage=!1,this.courier.onChange(),this.courier.send(),Me(t.pages).then(()=>this.drawRest()),!0)}async drawRest(){let t=(await ue(new URL(location.href)))?.html.match(/<!--rest-->(.*)<!--\/rest-->/s)?.[1];!t||this.courier.stopped||(E(m("#rest"),t),this.draw())}draw(){let t=g().filter(c=>R(c)===this.key),{running:n,night:a}=D(this.key)??{};if(!t.length&&(this.trustPage||!n))return;a&&!this.trustPage&&(E(m("#round"),a.round),E(m("#night"),a.standings));let s=k("[data-game]").map(c=>c.dataset.game??""),i=!this.trustPage&&n||s,r=[...t.map(c=>c.game).reverse(),...i],l=[...new Set(r)].flatMap(c=>T(this.key,c)?.sheet??[]).filter(c=>!c.game.deleted).sort((c,u)=>Number(u.running)-Number(c.running)).map(c=>({state:c.game,path:h(this.key,c.game.id??c.game.uid),board:V(c),names:c.seats.map(u=>u.name),qr_code:!p.offline&&a?.tables.includes(c.game.uid),waiting:t.some(u=>u.game===c.game.uid)}));for(let c of k("#rest a[href*='/games/']"))c.closest("li")?.toggleAttribute("hidden",l.some(u=>u.path===c.getAttribute("href")));let d={cards:l,recent:k("#rest .games li"),new_game_path:`${h(this.key)}games/new/`};E(m("#games"),vs({...d,round_is_over:k("#next-round").length}))}};var Ln='{% if busy %}<p class="notice warning">{{ busy|join_names }} {{ busy|pluralize:"is,are" }} already in a running game.</p>{% endif %} ';var Pn=' {% for player in roster %}<button type="submit" class="button chip" name="pick" value="{{ player.name }}" aria-pressed="{% if player.seated %}true{% else %}false{% endif %}">{{ player.name }}</button>{% endfor %} ';var Nn='{% for name in lineup.names %}<li> <input type="hidden" name="player" value="{{ name }}"> <label class="choice"> <input type="radio" name="dealer" value="{{ name }}"{% if forloop.counter0 == lineup.dealer_index %} checked{% endif %}> <span><span><b>{{ name }}</b> <small>deals first</small></span></span> </label> <button type="submit" class="button" name="up" value="{{ name }}" aria-label="Move {{ name }} up">↑</button> <button type="submit" class="button" name="remove" value="{{ name }}" aria-label="Remove {{ name }}">×</button> </li>{% endfor %} ';var Ms=[1,2,3,4,5,6,7,8];function dt(e){return e.replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu," ").trim().normalize("NFC")}function B(e){let t=e.replace(/\p{Cf}/gu,"").normalize("NFKC").toLowerCase().toUpperCase().toLowerCase();return dt(t.normalize("NFKC").replace(/ς/g,"σ"))}function Rn(e,t){let n=[...t];return e.map(a=>{let s=n.find(i=>B(i.name)===B(a));return s||n.push({name:a,label:a,...Os(a,n)}),s??n[n.length-1]})}function Os(e,t){let n=l=>t.filter(d=>d.colour===l).length,a=e.split(" ").flatMap(l=>l.match(/[\p{L}\p{N}\p{So}]/gu)?.join("")??[]),s=a.map(l=>[...l.toUpperCase()][0]),i=[...a.join("")].slice(1).map(l=>[...l.toLowerCase()][0]),o=[...(a.length?["",...s.slice(1).reverse(),...i,..."23456789"]:[]).map(l=>s[0]+l),...[0,...t].map((l,d)=>`${d+1}`)];return{colour:[...Ms].sort((l,d)=>n(l)-n(d))[0],mark:o.find(l=>!t.some(d=>d.mark.toLowerCase()===l.toLowerCase()))??""}}var qn=()=>m(".rules-picker"),me=e=>k("[data-box]",e),Cn=e=>k("[name=rules-preset]",e),ct=e=>m("[name=rules-shown]",e),Pe=e=>e.name.replace("rules-","");function Ne(e){let t=Cn(e).find(({value:n})=>n===ct(e).value);return JSON.parse(t?.dataset.offer??'{"boxes": {}, "hints": {}, "line": ""}')}function ft(e){let{boxes:t}=Ne(e);return me(e).filter(n=>{let a=n.getAttribute("placeholder");return(n.value.trim()||a)!==(t[Pe(n)]||a)})}function Gn(){return ft(qn()).length>0}function Ts(e){let{hints:t}=Ne(e),n=Object.fromEntries(me(e).map(s=>[Pe(s),s.value.trim()])),a=n.wilds?.match(/[^\s,+]+/g);a&&(t.hands=String(a.length)),t.joker_value===t.wild_value&&Number(n.wild_value)&&(t.joker_value=String(n.wild_value));for(let s of me(e))s instanceof HTMLInputElement&&(s.placeholder=t[Pe(s)]??s.placeholder)}function In(e){Ts(e);let t=ft(e);for(let n of me(e))n.classList.toggle("changed",t.includes(n));for(let n of k("[data-changed], [data-reset]",e))n.hidden=!t.length}function Dn(e,t){let{boxes:n}=Ne(e);for(let a of me(e))t.includes(a)||(a.value=n[Pe(a)]??"")}function zn(e){let t=Cn(e).find(({checked:n})=>n)?.value;if(t&&t!==ct(e).value){let n=ft(e).filter(s=>s.value.trim());ct(e).value=t,Dn(e,n);let a=m(".outline",e);a.textContent="",a.append(U("b",{},`${t}:`)," ",U("span",{},Ne(e).line))}In(e)}function Kn(){let e=qn();e.addEventListener("input",()=>zn(e)),m("[data-reset]",e).addEventListener("click",()=>{Dn(e,[]),m("summary",e).focus(),In(e)}),zn(e),e.querySelector(".invalid")?.scrollIntoView({block:"center"})}var Bn=1500,[js,Es,$s]=[Nn,Pn,Ln].map($);function Un(e,t){let n=new ut(e,t);return _("click","#lineup button[name]",(a,s)=>n.press(a,s)),_("input","#lineup",()=>n.remember()),_("change","#lineup [name=rules-preset]",()=>n.offerSplit()),y(window,"pageshow",a=>{n.renew(),a.persisted&&setTimeout(()=>n.restore())}),Kn(),n.restore(),n.renew(),{sending:()=>n.sending}}var ut=class{constructor(t,n){this.key=t,this.courier=n,this.form=m("#lineup"),this.field=m("#name"),this.limits=JSON.parse(m("#limits").textContent??""),this.playing=document.documentElement.dataset.kept?[]:JSON.parse(m("#playing").textContent??""),this.names=Hn("#seats [name=player]"),this.dealer=null,this.sending="",this.starts=g().flatMap(s=>s.kind==="start"&&s.dealt.key===t?[s]:[]);let a=this.starts.flatMap(({dealt:s})=>s.seats.map(i=>i.name));this.chips=[...new Set([...Hn("[name=pick]"),...a])]}renew(){this.sending="",this.form.request.value=L(),this.form.zone.value=Intl.DateTimeFormat().resolvedOptions().timeZone??""}remember(){let t=[...new FormData(this.form)].filter(([n])=>n.startsWith("rules-"));this.dealer=this.form.querySelector("[name=dealer]:checked")?.getAttribute("value")??null,te({lineup:{names:this.names,dealer:this.dealer,typed:this.field.value,fields:t}})}restore(){let t=history.state?.lineup,n=this.starts[this.starts.length-1]?.dealt.rules.name,a=t?.fields.find(([s])=>s==="rules-preset")?.[1]??n;k("[name=rules-preset]:not(:checked)").find(s=>s.getAttribute("value")===a)?.click();for(let[s,i]of t?.fields??[]){let r=this.form.elements.namedItem(s);!(r instanceof HTMLInputElement||r instanceof HTMLSelectElement)||r.value===i||(r.value=i,r.dispatchEvent(new Event("input",{bubbles:!0})))}this.dealer=this.form.querySelector("[name=dealer]:checked")?.getAttribute("value")??null,t&&Object.assign(this,{names:t.names,dealer:t.dealer}),t&&!this.field.value&&(this.field.value=t.typed),this.draw(m("#problem").textContent??"")}indexOf(t){return this.names.findIndex(n=>B(n)===B(t))}press(t,n){let[a,s]=[t.getAttribute("name"),t.getAttribute("value")??""],i=this.indexOf(s),r="";if(this.remember(),a==="start")return this.start(n);if(n.preventDefault(),a==="split")return this.split(t);a==="add"?r=this.addTyped():a==="up"?this.names.splice(i?i-1:this.names.length,0,...this.names.splice(i,1)):i>=0?this.names.splice(i,1):r=this.add(s),this.draw(r);let o=a==="up"?this.indexOf(s):Math.min(i,this.names.length-1);a!=="pick"&&(k(`#seats [name=${a}]`)[o]??this.field).focus()}addTyped(){let t=dt(this.field.value),n=B(t)&&this.add(t);return(!n||this.indexOf(t)>=0)&&(this.field.value=""),n}add(t){let{people:n,name:a}=this.limits;return this.indexOf(t)>=0?M("already seated",{name:this.names[this.indexOf(t)]}):this.names.length>=n?M("too many",{most:n}):[...t].length>a?M("long name",{name:t,longest:a}):(this.names.push(this.chips.find(s=>B(s)===B(t))??t),"")}draw(t){let n=this.dealer===""?null:Math.max(0,this.indexOf(this.dealer??"")),a=this.chips.map(i=>({name:i,seated:this.indexOf(i)>=0}));E(m("#seats"),js({lineup:{names:this.names,dealer_index:n}})),E(m("#chips"),Es({roster:a}));let s=this.names.filter(i=>this.playing.some(r=>B(r)===B(i)));E(m("#busy"),$s({busy:s}).trim()),this.offerSplit(),k("[name=dealer]")[n??this.names.length].checked=this.names.length>0,this.form.classList.toggle("unseated",!this.names.length),this.form.classList.toggle("unlisted",!a.length),m("#problem").textContent=t,t&&m("#problem").scrollIntoView({block:"nearest"}),this.remember()}offerSplit(){let{rooms:t,players:n}=this.limits,a=this.names.length>(t[String(new FormData(this.form).get("rules-preset"))]??n);m("#crowded").hidden=!a,m("[name=start]").classList.toggle("primary",!a),m("[name=start]").hidden=this.names.length>n}async split(t){if(await S("/healthz",void 0,p.offline?Bn:void 0),p.offline)return this.draw(M("split needs the server"));let{action:n}=this.form;this.form.action=t.getAttribute("formaction")??n,this.form.submit(),this.form.action=n}async start(t){let n=D(this.key),a=new FormData(this.form).get("rules-preset"),s=n?.rules.find(v=>v.name===a);if(!n||!s||Gn()||(t.preventDefault(),this.sending))return;let{table_problems:i,...r}=s,l=(this.indexOf(this.field.value)<0?this.addTyped():"")||i[Math.min(this.names.length,i.length-1)];if(this.draw(l),l)return;let d=[...I(this.key),...this.starts.map(({dealt:v})=>v)].flatMap(v=>v.seats),c=this.starts.length?d.filter(v=>!n.roster.some(ne=>ne.name===v.name)):[],u=Rn(this.names,[...n.roster,...new Map(c.map(v=>[v.name,v])).values()]),f=this.dealer?this.indexOf(this.dealer):Math.floor(Math.random()*u.length),b=ke({...n,group:n.uid},{rules:r,players:u,dealer:f});this.sending=b.id;let w=new Promise(v=>setTimeout(v,p.offline?0:Bn));await Promise.race([this.courier.send(),w]),await this.open(b)}async open(t){let n=this.courier.standing(t);if(n)return q(t),this.sending="",this.draw(n.message);te({lineup:null});let a=I(this.key).find(i=>i.uid===t.game),s=new URL(h(this.key,a?.id??t.game),location.href);(a||!await p.showKept?.(s,!0))&&location.replace(s)}};function Hn(e){return k(e).map(t=>t.getAttribute("value")??"")}var Ls=5e3;function Fn(){let{key:e,game:t}=A(location.pathname),n=h(e,t),a="",s=async()=>{let{status:i,data:r}=await S(`${n}?since=${a}`);if(!r)return i===204;let o=await fetch(location.href).then(d=>d.text(),()=>""),l=de(o.replace(/<style.*?<\/style>/gs,""));if(!l.querySelector("#this-hand")||!document.querySelector("#this-hand"))return!1;a=String(r.revision);for(let d of k("#this-hand, .chapter[id]",l)){let c=document.getElementById(d.id);c&&Ve(c,d)}return!0};new Y({stream:()=>`${n}events/`,isNews:i=>i!==a,fetch:s,pollMs:Ls}).start()}var Jn="No connection. This is how it stood {% if unit %}{{ count }} {{ unit }}{{ count|pluralize }}{% else %}a moment{% endif %} ago. ";var Ns={day:1440,hour:60,minute:1};function Wn(){let e=document.querySelector("#age"),{kept:t}=document.documentElement.dataset;if(!e||!t)return;let n=(Date.now()-Number(t))/6e4,[a,s]=Object.entries(Ns).find(([,i])=>n>=i)??["",1/0];E(e,$(Jn)({unit:a,count:Math.floor(n/s)})),e.hidden=!1}var Rs=4e3,zs=1e3;function mt(){let e=!1,t=async(n,a,s)=>{e||n.defaultPrevented||a&&navigator.serviceWorker?.controller&&!p.offline||(n.preventDefault(),await qs(a)&&(e=!0,s(),e=!1))};y(window,"click",n=>{let a=n.target instanceof Element&&n.target.closest("a[href]");if(!(a instanceof HTMLAnchorElement)||a.target||n.ctrlKey||n.metaKey||n.shiftKey)return;let s=a.hash&&a.pathname+a.search===location.pathname+location.search;a.href.startsWith(location.origin)&&!s&&t(n,new URL(a.href),()=>a.click())}),y(window,"submit",n=>{let a=n.target,s=a.method==="get"?new URL(a.action):null;n.submitter&&t(n,s,()=>n.submitter?.click())})}async function qs(e){let{status:t}=await S("/healthz",void 0,p.offline?zs:Rs);return t===200&&!p.offline?!0:(e&&await p.showKept?.(e)||z(M("needs the server"),"warning"),!1)}var Re=history.state?.page,Vn=location.pathname;function Yn(){p.showKept=Qn,addEventListener("popstate",async()=>{history.state?.page===Re||location.pathname===Vn||(await S("/healthz",void 0,1e3),(!p.offline||!await Qn(new URL(location.href),!0))&&location.reload())})}async function Qn(e,t=!1){let n=await ue(e)?e:Cs(e),a=await ue(n);if(!a)return!1;let s=he(),i=new DOMParser().parseFromString(a.html.replace(/ nonce="\w+"/g,` nonce="${s}"`),"text/html"),r=k("script[type=module]",i).map(l=>l.getAttribute("src")??""),o=await Promise.all(r.filter(l=>/\/(site|game|counter)\./.test(l)).map(l=>import(l))).catch(()=>null);if(!o)return!1;dispatchEvent(new Event(Ye)),Re=t&&history.state?.page||L(),t?te({page:Re},n.href):history.pushState({page:Re},"",n.href),Vn=location.pathname,Gs(i,e,n),Is(i);for(let l of o)l.start();return!0}function Cs(e){let{key:t,game:n,rest:a}=A(e.pathname);if(!a.startsWith("rules/"))return e;let s=new URL(`${h(t)}${a.replace("wilds/","")}${e.search}`,e);a.endsWith("wilds/")&&(s.hash="wilds");let i=n&&T(t,n)?.sheet;if(!i)return s;let r=D(t)?.rules.find(o=>o.key===i.rules.key);return s.searchParams.set("rules",r?.name??i.rules.preset),s.searchParams.has("hand")||s.searchParams.set("hand",String(i.hand)),s}function Gs(e,t,n){let{key:a,game:s}=A(t.pathname),i=e.querySelector("a.back"),r=document.querySelector(".tabs[aria-label=Game]");if(!(!s||t===n||!i||!r)){i.setAttribute("href",h(a,s)),i.setAttribute("aria-label",m("a",r).textContent??""),e.querySelector(".tabs")?.replaceWith(r);for(let o of k("a",r))o.getAttribute("href")?.endsWith("/rules/")?o.setAttribute("aria-current","page"):o.removeAttribute("aria-current")}}function Is(e){document.title=e.title,Object.assign(document.documentElement.dataset,e.documentElement.dataset);let t=k("head style");document.head.append(...k("head style",e));for(let a of t)a.remove();document.body.replaceWith(e.body),scrollTo(0,0),location.hash&&document.getElementById(location.hash.slice(1))?.scrollIntoView();let n=document.querySelector("[autofocus]")??m("h1");n.matches("h1")&&(n.tabIndex=-1),n.focus({preventScroll:!0})}function Ds(){let{key:e}=A(location.pathname),t=!!document.documentElement.dataset.kept;p.offline=p.offline||t;let n=()=>{s.draw({hiding:r?.sending()}),i?.draw()},a=new oe(n,o=>z(o,"error")),s=new re(a),i=document.querySelector("#games")&&new Le(e,a),r=document.querySelector("#lineup")&&Un(e,a);Q(()=>a.stop()),y(window,"storage",o=>ye(o)&&n()),y(window,"online",()=>a.send()),y(window,"beforeunload",o=>Z()&&o.preventDefault()),y(window,"pageshow",async o=>{!o.persisted||r||(await S("/healthz"),p.offline?n():location.reload())}),_("click","#go-back",()=>history.back()),_("submit","form[action$='/forget/']",()=>nt(e)),(e||t||location.pathname==="/")&&mt(),Wn(),n(),g().length&&a.lookAgain(),document.querySelector("#not-kept")&&p.showKept?.(new URL(location.href),!0),sn(()=>{i?i.follow():document.querySelector("[data-scorer]")&&!p.offline&&Te(e),document.querySelector("#this-hand")&&A(location.pathname).game&&Fn(),document.querySelector("#age")&&!t&&Oe()})}function fd(e){let t=new $e(e);Tn(t),jn(t),mt(),t.start()}Yn();document.querySelector("main.page")&&Ds();export{Ds as start,fd as startScoreboard};
