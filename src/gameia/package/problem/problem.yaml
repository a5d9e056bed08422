name: Gameia
uuid: 15291837-82c1-441b-b5a8-e94e1aaecde2
source: 2017 Multi-University Training Contest 6 (HDU 6105)
license: permission
rights_owner: The gameia authors
validation: default
validator_flags: case_sensitive
limits:
  memory: @MIB
