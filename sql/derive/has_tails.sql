SELECT EXISTS (FROM {{ work("items") }} WHERE in_tail OR slot_in_tail)
